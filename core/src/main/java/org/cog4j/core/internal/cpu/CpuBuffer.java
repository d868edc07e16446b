package org.cog4j.core.internal.cpu;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.cog4j.core.backend.Buffer;

/** A float array that remembers forms derived from it, such as packed weights, until it is next written. */
final class CpuBuffer implements Buffer {
    private final float[] values;
    private final Map<Object, float[]> derived = new HashMap<>();
    private final Set<Object> current = new HashSet<>();

    CpuBuffer(int size) {
        values = new float[size];
    }

    static float[] reading(Buffer buffer) {
        return ((CpuBuffer) buffer).values;
    }

    static float[] writing(Buffer buffer) {
        CpuBuffer target = (CpuBuffer) buffer;
        target.current.clear();
        return target.values;
    }

    @Override
    public int size() {
        return values.length;
    }

    synchronized float[] derived(Object form, int size, Consumer<float[]> derive) {
        float[] result = derived.computeIfAbsent(form, unused -> new float[size]);
        if (!current.contains(form)) {
            derive.accept(result);
            current.add(form);
        }
        return result;
    }
}
