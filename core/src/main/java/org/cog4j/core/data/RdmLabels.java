package org.cog4j.core.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Variables;

/** The labels and descriptors that a file gives the conditions of a stack. */
record RdmLabels(Labels labels, Map<String, List<String>> descriptors) {
    static final String PATTERN_DESCRIPTORS = "pattern_descriptors";

    /** In cog4j's own files, a string that names the descriptor of the labels, where one could doubt it. */
    static final String CHOICE = "labelled_by";

    /**
     * Looks from a struct or group out to the file, since labels may stand in any of these scopes.
     *
     * @param taken the variables that are known to hold something else
     * @param holdsRdms tells the structs whose names are no labels
     */
    static RdmLabels find(
            List<Variables> scopes, int size, Set<String> taken, Predicate<Variables> holdsRdms, ReadOptions options) {
        Map<String, List<String>> all = new LinkedHashMap<>();
        for (Variables scope : scopes) {
            Variables holder = scope.groupOrSelf(PATTERN_DESCRIPTORS);
            Map<String, List<String>> descriptors = Descriptors.in(holder, size);
            if (!scope.groups().containsKey(PATTERN_DESCRIPTORS)) {
                descriptors.keySet().removeAll(taken);
                // A colour of MATLAB's RSA toolbox has as many values as three conditions.
                descriptors
                        .keySet()
                        .removeIf(
                                name -> name.equals("color") && holder.arrays().containsKey(name));
            }
            if (descriptors.isEmpty()) {
                holder.groups().forEach((name, elements) -> {
                    if (elements.stream().noneMatch(holdsRdms)) {
                        descriptors.putAll(Descriptors.inStruct(name, elements, size));
                    }
                });
            }
            descriptors.forEach(all::putIfAbsent);
            // One choice serves all files of a command, so it passes over those that offer nothing to choose.
            boolean offersChoice = descriptors.keySet().stream()
                    .anyMatch(name -> !Descriptors.isNamedLabel(name) && !name.equals(Descriptors.INDEX));
            String wanted = options.label != null && (offersChoice || options.label.equals(Descriptors.INDEX))
                    ? options.label
                    : Descriptors.values(scope, CHOICE).stream().findFirst().orElse(null);
            if (Descriptors.INDEX.equals(wanted) && !descriptors.containsKey(wanted)) {
                break;
            }
            Optional<String> chosen = wanted != null
                    ? Optional.of(Descriptors.require(wanted, descriptors.keySet()))
                    : Descriptors.chooseLabels(descriptors);
            if (chosen.isPresent()) {
                Labels labels =
                        Descriptors.labels(chosen.get(), descriptors, "; to match by position, use --label index");
                all.keySet().removeIf(name -> name.equals(chosen.get()) && name.matches("(?i)labels?_*"));
                return of(labels, all);
            }
            Descriptors.requireNoLostLabels(holder, size, taken);
        }
        return of(Labels.positional(size), all);
    }

    private static RdmLabels of(Labels labels, Map<String, List<String>> descriptors) {
        descriptors
                .entrySet()
                .removeIf(
                        entry -> entry.getKey().equals(Descriptors.INDEX) && Cells.countFrom("", 0, entry.getValue()));
        return new RdmLabels(labels, descriptors);
    }
}
