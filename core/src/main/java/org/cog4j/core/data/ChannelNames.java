package org.cog4j.core.data;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** Matches channels by their names. */
final class ChannelNames {
    private ChannelNames() {}

    /** Returns the place of each wanted name among those present, as it is written or else in any letter case. */
    static int[] locate(List<String> wanted, List<String> present) {
        Map<String, String> spellings = new HashMap<>();
        present.forEach(name -> spellings.put(name.toLowerCase(Locale.ROOT), name));
        Set<String> exact = new HashSet<>(present);
        spellings.values().removeAll(new HashSet<>(wanted));
        return locateExactly(
                wanted.stream()
                        .map(name -> exact.contains(name)
                                ? name
                                : spellings.getOrDefault(name.toLowerCase(Locale.ROOT), name))
                        .toList(),
                present);
    }

    private static int[] locateExactly(List<String> wanted, List<String> present) {
        Map<String, List<Integer>> places =
                IntStream.range(0, present.size()).boxed().collect(Collectors.groupingBy(present::get));
        List<String> missing =
                wanted.stream().filter(name -> !places.containsKey(name)).toList();
        if (!missing.isEmpty()) {
            throw new InvalidInputException("there is no column of numbers named " + LabelMatcher.quote(missing));
        }
        Set<String> seen = new HashSet<>();
        return wanted.stream()
                .mapToInt(name -> {
                    List<Integer> found = places.getOrDefault(name, List.of());
                    if (found.size() > 1 || !seen.add(name)) {
                        throw new InvalidInputException(
                                "two columns are named '" + name + "', so they cannot be matched");
                    }
                    return found.get(0);
                })
                .toArray();
    }
}
