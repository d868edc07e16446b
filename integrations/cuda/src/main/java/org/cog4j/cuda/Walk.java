package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.cog4j.core.backend.BufferView;

/** Two views of one shape, with axes merged wherever both allow. It lays out {@code Walk} of views.cu. */
final class Walk {
    /** Most walks have no more axes than this, and so share one compiled kernel. */
    private static final int USUAL_AXES = 4;

    private record Axis(int length, int firstStride, int secondStride) {}

    /** From the last to the first. */
    private final List<Axis> axes = new ArrayList<>();

    private final BufferView first;
    private final BufferView second;
    private final int size;

    Walk(int[] shape, BufferView first, BufferView second) {
        this.first = first;
        this.second = second;
        size = Arrays.stream(shape).reduce(1, Math::multiplyExact);
        for (int i = shape.length - 1; i >= 0; i--) {
            if (shape[i] > 1) {
                prepend(new Axis(shape[i], first.stride(i), second.stride(i)));
            }
        }
        if (axes.isEmpty()) {
            axes.add(new Axis(1, 1, 1));
        }
    }

    Operation start(Kernels kernels, String function) {
        boolean packed =
                axes.get(0).length % 4 == 0 && packs(first, Axis::firstStride) && packs(second, Axis::secondStride);
        int lanes = packed ? 4 : 1;
        String macros = "LANES=" + lanes + " AXES=" + Math.max(USUAL_AXES, axes.size());
        return kernels.over(size / lanes, new Kernels.Source("views", macros), function);
    }

    Operation appendTo(Operation operation) {
        operation.with(size, axes.size(), first.offset(), second.offset());
        axes.forEach(axis -> operation.with(axis.length, axis.firstStride, axis.secondStride));
        return operation;
    }

    private void prepend(Axis outer) {
        int last = axes.size() - 1;
        Axis inner = last < 0 ? null : axes.get(last);
        if (inner != null
                && outer.firstStride == inner.length * inner.firstStride
                && outer.secondStride == inner.length * inner.secondStride) {
            axes.set(last, new Axis(outer.length * inner.length, inner.firstStride, inner.secondStride));
        } else {
            axes.add(outer);
        }
    }

    /** Says whether every four elements along the last axis are one value, or aligned neighbours. */
    private boolean packs(BufferView view, ToIntFunction<Axis> stride) {
        int step = stride.applyAsInt(axes.get(0));
        return step == 0
                || (step == 1
                        && view.offset() % 4 == 0
                        && axes.stream().skip(1).allMatch(axis -> stride.applyAsInt(axis) % 4 == 0));
    }
}
