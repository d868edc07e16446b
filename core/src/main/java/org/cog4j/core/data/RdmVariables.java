package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/** Finds the RDMs, their names and their labels among the variables of a binary file. */
final class RdmVariables {
    static final String TRIANGLES = "dissimilarities";
    static final String RDM_DESCRIPTORS = "rdm_descriptors";
    static final String PATTERN_DESCRIPTORS = "pattern_descriptors";
    static final String NAMES = "rdm_names";

    private static final Pattern RDM_WORDS = Pattern.compile("(?i)rdm|dissimilarit|distance");

    private final FileFormat format;
    private final ReadOptions options;
    private final List<Rdm> found = new ArrayList<>();

    private RdmVariables(FileFormat format, ReadOptions options) {
        this.format = format;
        this.options = options;
    }

    static List<Rdm> read(Variables file, FileFormat format, String fileName, ReadOptions options) {
        RdmVariables reader = new RdmVariables(format, options);
        reader.collect(List.of(file), fileName);
        if (reader.found.isEmpty()) {
            Descriptors.requireReadable(file);
            String arrays = file.arrays().values().stream()
                    .limit(5)
                    .map(array -> "; it has an array of " + array)
                    .collect(Collectors.joining());
            throw new InvalidInputException(
                    "it holds no square matrix, stack of them, or rows of upper triangles" + arrays);
        }
        return reader.found;
    }

    /** The scopes run from a struct or group out to the file; labels may stand in any of them. */
    private void collect(List<Variables> scopes, String fallbackName) {
        Variables scope = scopes.get(0);
        Map<String, RdmStack> stacks = stacks(scope);
        if (stacks.values().stream().anyMatch(stack -> !stack.array().isVector()) || !hasNestedRdms(scope)) {
            stacks.forEach(
                    (name, stack) -> add(scopes, stack, stacks.size() == 1 ? fallbackName : name, stacks.keySet()));
        }
        if (scope.groups().containsKey(PATTERN_DESCRIPTORS)) {
            return;
        }
        scope.groups().forEach((name, elements) -> {
            String groupName = scope.groups().size() + stacks.size() == 1 ? fallbackName : name;
            for (int i = 0; i < elements.size(); i++) {
                List<Variables> inner = new ArrayList<>(scopes);
                inner.add(0, elements.get(i));
                collect(inner, numbered(groupName, i, elements.size()));
            }
        });
    }

    private boolean hasNestedRdms(Variables scope) {
        return !scope.groups().containsKey(PATTERN_DESCRIPTORS)
                && scope.groups().values().stream()
                        .flatMap(List::stream)
                        .anyMatch(element -> !stacks(element).isEmpty());
    }

    private Map<String, RdmStack> stacks(Variables scope) {
        Map<String, RdmStack> stacks = new LinkedHashMap<>();
        boolean fromRsatoolbox = scope.groups().containsKey(PATTERN_DESCRIPTORS);
        RdmStack.Layout usual = format == FileFormat.MAT ? RdmStack.Layout.SQUARES_LAST : RdmStack.Layout.SQUARES_FIRST;
        scope.arrays().forEach((name, array) -> {
            // One or three numbers are more often a count or a colour than an upper triangle.
            boolean plausible = array.size() > 3 || RDM_WORDS.matcher(name).find();
            if (format == FileFormat.NPY || (plausible && (!array.isVector() || !Descriptors.namesItems(name)))) {
                RdmStack.of(array, fromRsatoolbox ? RdmStack.Layout.TRIANGLES : usual)
                        .ifPresent(stack -> stacks.put(name, stack));
            }
        });
        // A vector is an upper triangle only if it is as large as the rest; otherwise it is a descriptor.
        Optional<RdmStack> main = stacks.values().stream()
                .max(Comparator.comparing((RdmStack stack) -> !stack.array().isVector())
                        .thenComparing(RdmStack::size));
        main.ifPresent(largest ->
                stacks.values().removeIf(stack -> stack.array().isVector() && stack.size() != largest.size()));
        return stacks;
    }

    private void add(List<Variables> scopes, RdmStack stack, String fallbackName, Set<String> rdmVariables) {
        Optional<Map.Entry<String, List<String>>> names = names(scopes.get(0), stack, rdmVariables);
        Set<String> taken = new HashSet<>(rdmVariables);
        names.filter(entry -> !scopes.get(0).groups().containsKey(RDM_DESCRIPTORS))
                .ifPresent(entry -> taken.add(entry.getKey()));
        Labels labels = labels(scopes, stack.size(), taken);
        for (int i = 0; i < stack.count(); i++) {
            String name = names.isPresent() ? names.get().getValue().get(i).strip() : "";
            if (Cells.isNumber(name) && !isName(names.get().getKey())) {
                name = names.get().getKey() + " " + name;
            }
            found.add(stack.get(i, name.isEmpty() ? numbered(fallbackName, i, stack.count()) : name, labels));
        }
    }

    /** Prefers a descriptor called "name", then text to numbers. */
    private static Optional<Map.Entry<String, List<String>>> names(
            Variables scope, RdmStack stack, Set<String> rdmVariables) {
        Map<String, List<String>> candidates = Descriptors.in(scope.groupOrSelf(RDM_DESCRIPTORS), stack.count());
        candidates.remove(Descriptors.INDEX);
        if (!scope.groups().containsKey(RDM_DESCRIPTORS)) {
            candidates.keySet().removeAll(rdmVariables);
            // With as many RDMs as conditions, "names" are the RDMs' only if there are also "labels".
            boolean hasLabels = candidates.keySet().stream().anyMatch(Descriptors::isNamedLabel);
            if (rdmVariables.size() > 1) {
                return Optional.empty();
            } else if (stack.count() == stack.size() && !hasLabels) {
                candidates.keySet().removeIf(name -> !name.equals(NAMES) && !Descriptors.namesDesign(name));
            } else if (stack.count() == 1 || stack.count() == stack.size()) {
                candidates.keySet().removeIf(name -> !isName(name) && !Descriptors.namesDesign(name));
            }
        }
        return candidates.entrySet().stream()
                .filter(entry -> isName(entry.getKey()) || Descriptors.identifies(entry.getValue()))
                .min(Comparator.comparing((Map.Entry<String, List<String>> entry) -> !isName(entry.getKey()))
                        .thenComparing(entry -> entry.getValue().stream().noneMatch(Cells::isText)));
    }

    private static boolean isName(String descriptor) {
        return descriptor.matches("(?i)(?:rdm_)?names?");
    }

    private Labels labels(List<Variables> scopes, int size, Set<String> taken) {
        String wanted = options.label;
        for (Variables scope : scopes) {
            Variables holder = scope.groupOrSelf(PATTERN_DESCRIPTORS);
            Map<String, List<String>> descriptors = Descriptors.in(holder, size);
            descriptors.keySet().removeAll(taken);
            if (descriptors.isEmpty()) {
                holder.groups().forEach((name, elements) -> {
                    if (elements.stream().allMatch(element -> stacks(element).isEmpty())) {
                        descriptors.putAll(Descriptors.inStruct(name, elements, size));
                    }
                });
            }
            // One choice serves all files of a command, so it passes over those that offer nothing to choose.
            boolean offersChoice = descriptors.keySet().stream()
                    .anyMatch(name -> !Descriptors.isNamedLabel(name) && !name.equals(Descriptors.INDEX));
            if (Descriptors.INDEX.equals(wanted) && !descriptors.containsKey(wanted)) {
                break;
            }
            Optional<String> chosen = wanted != null && offersChoice
                    ? Optional.of(Descriptors.require(wanted, descriptors.keySet()))
                    : Descriptors.chooseLabels(descriptors);
            if (chosen.isPresent()) {
                return Descriptors.labels(chosen.get(), descriptors, "; to match by position, use --label index");
            }
            Descriptors.requireNoLostLabels(holder, size, taken);
        }
        return Labels.positional(size);
    }

    private static String numbered(String name, int index, int count) {
        return count == 1 ? name : name + " " + (index + 1);
    }
}
