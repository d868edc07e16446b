package org.cog4j.core.data;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** Matches channels by their names. */
final class ChannelNames {
    private ChannelNames() {}

    /** Returns the place of each wanted name among those present. */
    static int[] locate(List<String> wanted, List<String> present) {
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
