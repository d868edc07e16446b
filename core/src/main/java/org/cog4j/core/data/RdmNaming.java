package org.cog4j.core.data;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Variables;

/** Finds the names and descriptors of a stack's RDMs among the variables beside it. */
final class RdmNaming {
    static final String NAMES = "rdm_names";
    static final String RDM_DESCRIPTORS = "rdm_descriptors";
    static final String GLOBAL_DESCRIPTORS = "descriptors";
    static final String MEASURE = "dissimilarity_measure";
    static final String NO_MEASURE = "unknown";

    /** How MATLAB's RSA toolbox names an RDM: {@code hIT | BE | Session: 1}. */
    private static final Pattern TOOLBOX_NAME =
            Pattern.compile("([^|]+) \\| (?!Session: )([^|]+?)(?: \\| Session: (\\d+))?");

    private final Variables scope;
    private final Map<String, List<String>> columns;
    private final Optional<String> chosen;

    /** The scope holds the stack and the other {@code rdmVariables}. */
    RdmNaming(Variables scope, RdmStack stack, Set<String> rdmVariables) {
        this.scope = scope;
        columns = Descriptors.in(scope.groupOrSelf(RDM_DESCRIPTORS), stack.count());
        columns.remove(Descriptors.INDEX);
        if (hasGroup()) {
            if (Descriptors.in(scope, stack.count()).containsKey(NAMES)) {
                columns.put(RdmDescriptors.NAME, Descriptors.values(scope, NAMES));
            }
            chosen = choose(columns);
            return;
        }
        columns.keySet().removeAll(rdmVariables);
        columns.remove(RdmLabels.CHOICE);
        // With as many RDMs as conditions, "names" are the RDMs' only if there are also "labels".
        boolean hasLabels = columns.keySet().stream().anyMatch(Descriptors::isNamedLabel);
        if (rdmVariables.size() > 1) {
            columns.clear();
        } else if (stack.count() == stack.size()) {
            columns.keySet()
                    .removeIf(
                            name -> !Descriptors.namesDesign(name) && !(hasLabels ? isName(name) : name.equals(NAMES)));
        }
        Map<String, List<String>> candidates = new LinkedHashMap<>(columns);
        if (stack.count() == 1) {
            candidates.keySet().removeIf(name -> !isName(name) && !Descriptors.namesDesign(name));
        }
        chosen = choose(candidates);
    }

    private boolean hasGroup() {
        return scope.groups().containsKey(RDM_DESCRIPTORS);
    }

    /** Prefers a descriptor called "name", then text to numbers. */
    private static Optional<String> choose(Map<String, List<String>> candidates) {
        return candidates.entrySet().stream()
                .filter(entry -> isName(entry.getKey()) || Descriptors.identifies(entry.getValue()))
                .min(Comparator.comparing((Map.Entry<String, List<String>> entry) ->
                                !entry.getKey().equals(RdmDescriptors.NAME))
                        .thenComparing(entry -> !isName(entry.getKey()))
                        .thenComparing(entry -> entry.getValue().stream().noneMatch(Cells::isText)))
                .map(Map.Entry::getKey);
    }

    private static boolean isName(String descriptor) {
        return descriptor.matches("(?i)(?:rdm_)?names?");
    }

    /** Returns the variables of the scope that name the RDMs, and so not their conditions. */
    Set<String> variables() {
        return hasGroup() ? Set.of(NAMES) : chosen.map(Set::of).orElse(Set.of());
    }

    String name(int index, String fallback) {
        return chosen.map(column -> {
                    String name =
                            columns.getOrDefault(column, List.of()).get(index).strip();
                    return Cells.isNumber(name) && !isName(column) ? column + " " + name : name;
                })
                .filter(name -> !name.isEmpty())
                .orElse(fallback);
    }

    Map<String, String> descriptors(int index) {
        Map<String, String> own = new LinkedHashMap<>();
        Matcher parts = TOOLBOX_NAME.matcher(name(index, ""));
        if (scope.arrays().containsKey("color") && parts.matches()) {
            own.put("region", parts.group(1));
            own.put("subject", parts.group(2));
            own.put("session", Objects.requireNonNullElse(parts.group(3), ""));
        }
        Descriptors.in(scope.group(GLOBAL_DESCRIPTORS), 1).forEach((name, value) -> own.put(name, value.get(0)));
        String measure = String.join(" ", Descriptors.values(scope, MEASURE));
        if (!measure.isEmpty() && !measure.equals(NO_MEASURE)) {
            own.put(Rdm.MEASURE, measure);
        }
        columns.forEach((name, values) -> own.put(name, values.get(index)));
        chosen.filter(RdmNaming::isName).ifPresent(own::remove);
        own.keySet().removeAll(List.of(RdmDescriptors.NAME, MEASURE));
        return own;
    }
}
