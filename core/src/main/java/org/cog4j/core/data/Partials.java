package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cog4j.core.io.InvalidInputException;

/** Widens RDMs of different conditions to all of them. */
final class Partials {
    private Partials() {}

    static List<Rdm> widen(List<Rdm> rdms) {
        for (Rdm rdm : rdms) {
            if (rdm.labels().isPositional()) {
                throw new InvalidInputException(
                        "'" + rdm.name() + "' has no labels, which a partial RDM needs to say what its conditions are");
            }
        }
        Labels all = Labels.of(rdms.stream()
                .flatMap(rdm -> rdm.labels().asList().stream())
                .distinct()
                .toList());
        List<int[]> places =
                rdms.stream().map(rdm -> all.indicesOf(rdm.labels().asList())).toList();
        Map<String, List<String>> conditions = conditionDescriptors(rdms, places, all.size());
        List<Rdm> widened = new ArrayList<>();
        for (int r = 0; r < rdms.size(); r++) {
            Rdm rdm = rdms.get(r);
            int[] sources = new int[all.size()];
            Arrays.fill(sources, -1);
            for (int i = 0; i < rdm.size(); i++) {
                sources[places.get(r)[i]] = i;
            }
            widened.add(Rdm.of(
                            rdm.name(),
                            all,
                            (i, j) -> sources[i] < 0 || sources[j] < 0 ? Double.NaN : rdm.get(sources[i], sources[j]))
                    .describedBy(new RdmDescriptors(rdm.descriptors(), conditions)));
        }
        return widened;
    }

    /** Pieces together the descriptors on which the RDMs do not contradict each other. */
    private static Map<String, List<String>> conditionDescriptors(List<Rdm> rdms, List<int[]> places, int size) {
        Map<String, List<String>> joined = new LinkedHashMap<>();
        Set<String> contradicted = new HashSet<>();
        for (int r = 0; r < rdms.size(); r++) {
            int[] place = places.get(r);
            rdms.get(r).conditionDescriptors().forEach((name, values) -> {
                List<String> column =
                        joined.computeIfAbsent(name, key -> new ArrayList<>(Collections.nCopies(size, "")));
                for (int i = 0; i < place.length; i++) {
                    String earlier = column.set(place[i], values.get(i));
                    if (!earlier.isEmpty() && !earlier.equals(values.get(i))) {
                        contradicted.add(name);
                    }
                }
            });
        }
        joined.keySet().removeAll(contradicted);
        joined.replaceAll((name, values) -> List.copyOf(values));
        return joined;
    }
}
