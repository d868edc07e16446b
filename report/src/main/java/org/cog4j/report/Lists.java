package org.cog4j.report;

import java.util.List;
import java.util.stream.Stream;

/** Growing an immutable list. */
final class Lists {
    private Lists() {}

    static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
