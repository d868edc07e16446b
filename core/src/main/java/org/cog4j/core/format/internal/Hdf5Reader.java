package org.cog4j.core.format.internal;

import io.jhdf.HdfFile;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** Reads the numbers and strings of an HDF5 file. Links are not followed, since they may lead to other files. */
final class Hdf5Reader {
    private static final int GROUP_BYTES = 1 << 14;

    private Hdf5Reader() {}

    static Variables read(Path file, MemoryBudget budget) throws IOException {
        try (HdfFile root = new HdfFile(file)) {
            if (root.getHdfBackingStorage().getSuperblock().getEndOfFileAddress() > Files.size(file)) {
                throw new InvalidInputException("it ends too early; it may not have been copied whole");
            }
            return read(root, budget, 0);
        } catch (InvalidInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new InvalidInputException("it is cut short, damaged or no HDF5 file (" + e.getMessage() + ")", e);
        }
    }

    private static Variables read(Group group, MemoryBudget budget, int depth) throws IOException {
        if (depth > Variables.MAX_DEPTH) {
            throw new InvalidInputException("its groups are nested more than " + Variables.MAX_DEPTH + " deep");
        }
        budget.spend(GROUP_BYTES);
        Variables variables = Variables.empty();
        variables.texts().putAll(textAttributes(group));
        for (Node node : group) {
            if (node.isLink()) {
                variables.unreadable().put(node.getName(), "is a link; save the data themselves");
            } else if (node instanceof Group child) {
                addGroup(node.getName(), read(child, budget, depth + 1), variables);
            } else if (node instanceof Dataset dataset && !dataset.isEmpty()) {
                addDataset(dataset, variables, budget);
            }
        }
        addListsOnDatasets(group, variables);
        return variables;
    }

    private static Map<String, List<String>> textAttributes(Node node) {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        for (Attribute attribute : node.getAttributes().values()) {
            if (!attribute.isEmpty() && attribute.getJavaType() == String.class) {
                Object data = attribute.getData();
                texts.put(attribute.getName(), data instanceof String[] all ? List.of(all) : List.of(data.toString()));
            }
        }
        return texts;
    }

    /** Labels are often an attribute of their matrix. They then serve the whole group, so they must agree. */
    private static void addListsOnDatasets(Group group, Variables into) {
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

    private static void addDataset(Dataset dataset, Variables into, MemoryBudget budget) throws IOException {
        List<Integer> shape = IntStream.of(dataset.getDimensions()).boxed().toList();
        Class<?> type = dataset.getJavaType();
        int objectBytes = type.isPrimitive() ? 0 : MemoryBudget.OBJECT_BYTES;
        budget.spend(NumberArray.product(shape) * (dataset.getDataType().getSize() + objectBytes));
        if (type == String.class) {
            Object data = dataset.isScalar() ? new String[] {(String) dataset.getData()} : dataset.getDataFlat();
            into.texts().put(dataset.getName(), List.of((String[]) data));
        } else if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            Object data = dataset.isScalar() ? new Object[] {dataset.getData()} : dataset.getDataFlat();
            NumberSource source = (first, target) -> {
                for (int i = 0; i < target.length(); i++) {
                    target.set(i, element(data, (int) first + i));
                }
            };
            into.arrays().put(dataset.getName(), ArrayLoader.load(shape, type == float.class, false, source, budget));
        } else {
            into.unreadable().put(dataset.getName(), "holds neither numbers nor strings");
        }
    }

    private static double element(Object array, int index) {
        if (array instanceof double[] doubles) {
            return doubles[index];
        }
        if (array instanceof float[] floats) {
            return floats[index];
        }
        return ((Number) Objects.requireNonNull(Array.get(array, index))).doubleValue();
    }
}
