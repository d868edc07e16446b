package org.cog4j.core.format.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixSparseTriplet;

/**
 * What a binary file, or a group or struct in it, holds by name, in the file's order.
 *
 * @param texts lists of strings; a single string is a list of one
 * @param groups the elements of a struct or cell array; an HDF5 group is a list of one
 * @param sparse the entries of MATLAB's sparse matrices, which are among the arrays too unless they are vast
 * @param unreadable why each remaining variable cannot be read, and how to save it instead
 */
public record Variables(
        Map<String, NumberArray> arrays,
        Map<String, List<String>> texts,
        Map<String, List<Variables>> groups,
        Map<String, DMatrixSparseTriplet> sparse,
        Map<String, String> unreadable) {

    /** Deeper nesting is taken for a loop. */
    static final int MAX_DEPTH = 16;

    /** What the JVM spends on an instance with one entry. */
    static final int OWN_BYTES = 400;

    static Variables empty() {
        return new Variables(
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>());
    }

    /** Returns the group or single struct of this name, or else these variables themselves. */
    public Variables groupOrSelf(String name) {
        return groups.getOrDefault(name, List.of()).size() == 1 ? group(name) : this;
    }

    /** Returns the group or single struct of this name, or else nothing. */
    public Variables group(String name) {
        List<Variables> group = groups.getOrDefault(name, List.of());
        return group.size() == 1 ? group.get(0) : empty();
    }
}
