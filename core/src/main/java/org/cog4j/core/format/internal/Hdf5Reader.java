package org.cog4j.core.format.internal;

import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.api.dataset.ContiguousDataset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** Reads the numbers and strings of an HDF5 file. Links are not followed, since they may lead to other files. */
final class Hdf5Reader {
    private final Hdf5Values file;

    private Hdf5Reader(Hdf5Values file) {
        this.file = file;
    }

    static Variables read(Path path, MemoryBudget budget) throws IOException {
        return Hdf5Values.open(path, budget, file -> new Hdf5Reader(file).read(file.root(), 0));
    }

    private Variables read(Group group, int depth) throws IOException {
        file.visit(depth);
        Variables variables = Variables.empty();
        variables.texts().putAll(textAttributes(group));
        for (Node node : group) {
            if (node.isLink()) {
                variables.unreadable().put(node.getName(), Hdf5Values.LINK);
            } else if (node instanceof Group child) {
                addGroup(node.getName(), read(child, depth + 1), variables);
            } else if (node instanceof Dataset dataset && dataset.getSize() > 0) {
                addDataset(dataset, variables);
            }
        }
        addListsOnDatasets(group, variables);
        return variables;
    }

    private Map<String, List<String>> textAttributes(Node node) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        node.getAttributes().forEach((name, attribute) -> texts.put(name, file.strings(attribute)));
        texts.values().removeIf(List::isEmpty);
        return texts;
    }

    /** Labels are often an attribute of their matrix. They then serve the whole group, so they must agree. */
    private void addListsOnDatasets(Group group, Variables into) {
        for (Node node : group) {
            if (!node.isLink() && node instanceof Dataset) {
                textAttributes(node).forEach((name, list) -> {
                    if (list.size() > 1
                            && !into.texts().computeIfAbsent(name, key -> list).equals(list)) {
                        throw new InvalidInputException("the attribute '" + name + "' of '" + node.getName()
                                + "' differs from another of that name; give each dataset a group of its own");
                    }
                });
            }
        }
    }

    /** rsatoolbox may store a list of strings as a group with the keys 0, 1, …. */
    private static void addGroup(String name, Variables group, Variables into) {
        Map<String, List<String>> texts = group.texts();
        List<String> list = IntStream.range(0, texts.size())
                .mapToObj(i -> texts.getOrDefault(Integer.toString(i), List.of()))
                .filter(strings -> strings.size() == 1)
                .map(strings -> strings.get(0))
                .toList();
        if (!list.isEmpty() && list.size() == texts.size()) {
            into.texts().put(name, list);
        } else {
            into.groups().put(name, List.of(group));
        }
    }

    private void addDataset(Dataset dataset, Variables into) throws IOException {
        if (dataset instanceof ContiguousDataset && dataset.isEmpty()) {
            if (!dataset.isScalar()) {
                into.unreadable().put(dataset.getName(), "has no values in this file");
            }
        } else if (Hdf5Values.holdsNumbers(dataset)) {
            into.arrays().put(dataset.getName(), file.numbers(dataset, Hdf5Values.shape(dataset), false));
        } else if (dataset.getJavaType() == String.class) {
            into.texts().put(dataset.getName(), file.strings(dataset));
        } else {
            into.unreadable().put(dataset.getName(), "holds neither numbers nor strings");
        }
    }
}
