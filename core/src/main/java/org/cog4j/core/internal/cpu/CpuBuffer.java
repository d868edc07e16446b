package org.cog4j.core.internal.cpu;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.cog4j.core.backend.Buffer;

/**
 * A float array that remembers forms derived from it, such as packed weights, until it is next written. They are several
 * times its size and can be made again, so they give way when the heap runs short.
 */
final class CpuBuffer implements Buffer {
    private final float[] values;
    private final Map<Object, SoftReference<float[]>> derived = new HashMap<>();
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
        SoftReference<float[]> kept = derived.get(form);
        float[] result = kept == null ? null : kept.get();
        if (result == null) {
            current.remove(form);
            result = new float[size];
            derived.put(form, new SoftReference<>(result));
        }
        if (!current.contains(form)) {
            derive.accept(result);
            current.add(form);
        }
        return result;
    }
}
