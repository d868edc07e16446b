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
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/** Finds the RDMs among the variables of a binary file. */
final class RdmVariables {
    static final String TRIANGLES = "dissimilarities";

    private static final Set<String> DESCRIPTOR_GROUPS =
            Set.of(RdmNaming.RDM_DESCRIPTORS, RdmLabels.PATTERN_DESCRIPTORS);
    private static final Pattern RDM_WORDS = Pattern.compile("(?i)rdm|dissimilarit|distance");

    private static final Pattern OTHER_WORDS =
            Pattern.compile("(?i)(?:rt|acc|accuracy|confidence|weight|count|sd|std|sem?)s?");

    private final FileFormat format;
    private final ReadOptions options;
    private final List<Rdm> found = new ArrayList<>();
    private boolean sawPatterns;

    private RdmVariables(FileFormat format, ReadOptions options) {
        this.format = format;
        this.options = options;
    }

    static List<Rdm> read(Variables file, FileFormat format, String fileName, ReadOptions options) {
        RdmVariables reader = new RdmVariables(format, options);
        reader.collect(List.of(file), fileName);
        if (reader.found.isEmpty()) {
            if (reader.sawPatterns) {
                throw new InvalidInputException("it holds patterns, not RDMs; estimate these first, as with cog4j rdm");
            }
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
        if (Cosmo.holdsRdms(scope)) {
            found.addAll(Cosmo.rdms(scope, fallbackName, options));
            return;
        }
        if (Cosmo.isDataset(scope) || scope.groups().containsKey(PatternFiles.RSATOOLBOX_DESCRIPTORS)) {
            sawPatterns = true;
            return;
        }
        Map<String, RdmStack> stacks = stacks(scope);
        requireNoStrayRows(stacks);
        if (stacks.values().stream().anyMatch(stack -> !stack.array().isVector()) || !hasNestedRdms(scope)) {
            stacks.forEach(
                    (name, stack) -> add(scopes, stack, stacks.size() == 1 ? fallbackName : name, stacks.keySet()));
        }
        Map<String, List<Variables>> nested = nested(scope);
        nested.forEach((name, elements) -> {
            String groupName = nested.size() + stacks.size() == 1 ? fallbackName : name;
            for (int i = 0; i < elements.size(); i++) {
                List<Variables> inner = new ArrayList<>(scopes);
                inner.add(0, elements.get(i));
                collect(inner, numbered(groupName, i, elements.size()));
            }
        });
    }

    /** Unlike a square, a row of a value for each pair may be anything, such as reaction times. */
    private static void requireNoStrayRows(Map<String, RdmStack> stacks) {
        stacks.forEach((name, stack) -> {
            if (stack.layout() != RdmStack.Layout.TRIANGLES
                    || RDM_WORDS.matcher(name).find()) {
                return;
            }
            boolean soundsOtherwise = OTHER_WORDS.matcher(name).matches();
            stacks.keySet().stream()
                    .filter(other -> !other.equals(name)
                            && (soundsOtherwise
                                    || (stack.count() > 1
                                            && RDM_WORDS.matcher(other).find())))
                    .findFirst()
                    .ifPresent(other -> {
                        throw new InvalidInputException("'" + name + "' may hold RDMs like '" + other
                                + "', or something else; save the file without it, or put 'rdm' in its name");
                    });
        });
    }

    static boolean isFromRsatoolbox(Variables scope) {
        return scope.groups().containsKey(RdmLabels.PATTERN_DESCRIPTORS)
                && scope.arrays().containsKey(TRIANGLES);
    }

    /** Returns the groups that may hold more RDMs. */
    private static Map<String, List<Variables>> nested(Variables scope) {
        Map<String, List<Variables>> groups = new LinkedHashMap<>(isFromRsatoolbox(scope) ? Map.of() : scope.groups());
        groups.keySet().removeAll(DESCRIPTOR_GROUPS);
        return groups;
    }

    private boolean hasNestedRdms(Variables scope) {
        return nested(scope).values().stream().flatMap(List::stream).anyMatch(this::holdsRdms);
    }

    private boolean holdsRdms(Variables scope) {
        return !stacks(scope).isEmpty();
    }

    private Map<String, RdmStack> stacks(Variables scope) {
        Map<String, RdmStack> stacks = new LinkedHashMap<>();
        boolean fromRsatoolbox = isFromRsatoolbox(scope);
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
        RdmNaming naming = new RdmNaming(scopes.get(0), stack, rdmVariables);
        Set<String> taken = new HashSet<>(rdmVariables);
        taken.addAll(naming.variables());
        RdmLabels conditions = RdmLabels.find(scopes, stack.size(), taken, this::holdsRdms, options);
        for (int i = 0; i < stack.count(); i++) {
            found.add(stack.get(i, naming.name(i, numbered(fallbackName, i, stack.count())), conditions.labels())
                    .describedBy(new RdmDescriptors(naming.descriptors(i), conditions.descriptors())));
        }
    }

    static String numbered(String name, int index, int count) {
        return count == 1 ? name : name + " " + (index + 1);
    }
}
