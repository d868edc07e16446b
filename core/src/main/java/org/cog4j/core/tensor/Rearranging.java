package org.cog4j.core.tensor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.backend.BufferView;
import org.jspecify.annotations.Nullable;

/** Operations that only move values, with their derivatives. */
final class Rearranging {
    /** The largest count whose indices a float holds exactly. */
    private static final int MAX_INDEXED_ROWS = 1 << 24;

    private Rearranging() {}

    static Tensor reshape(Tensor x, int[] requested) {
        int[] shape = requested.clone();
        for (int axis = 0; axis < shape.length; axis++) {
            if (shape[axis] == -1) {
                shape[axis] = Math.max(1, x.size() / Shapes.size(Shapes.with(shape, axis, 1)));
            }
        }
        if (Shapes.size(shape) != x.size()) {
            throw new IllegalArgumentException(
                    "cannot reshape " + Shapes.text(x.shape()) + " to " + Shapes.text(requested));
        }
        return new Tensor(x.storage(), shape, null).from(x, g -> g.reshape(x.shape()));
    }

    static Tensor permute(Tensor x, int[] axes) {
        int[] order =
                IntStream.of(axes).map(axis -> Shapes.axis(x.shape(), axis)).toArray();
        if (!Arrays.equals(
                IntStream.of(order).sorted().toArray(),
                IntStream.range(0, x.rank()).toArray())) {
            throw new IllegalArgumentException(Shapes.text(order) + " is no order of the axes of " + x);
        }
        int[] sourceStrides = Shapes.strides(x.shape());
        int[] shape = new int[order.length];
        int[] strides = new int[order.length];
        int[] inverse = new int[order.length];
        for (int axis = 0; axis < order.length; axis++) {
            shape[axis] = x.length(order[axis]);
            strides[axis] = sourceStrides[order[axis]];
            inverse[order[axis]] = axis;
        }
        return copyOf(x, shape, new BufferView(x.buffer(), 0, strides)).from(x, g -> g.permute(inverse));
    }

    static Tensor repeat(Tensor x, int[] shape) {
        Shapes.require("the repeated tensor", Shapes.broadcast(x.shape(), shape), shape);
        return copyOf(x, shape, x.view(shape.length)).from(x, g -> Reductions.sumTo(g, x.shape()));
    }

    static Tensor slice(Tensor x, int axis, int from, int to) {
        if (from < 0 || to <= from || to > x.length(axis)) {
            throw new IllegalArgumentException("cannot take " + from + " to " + to + " of axis " + axis + " of " + x);
        }
        int[] shape = Shapes.with(x.shape(), axis, to - from);
        return copyOf(x, shape, viewFrom(x, axis, from)).from(x, g -> {
            Tensor padded = g.blank(x.shape());
            g.backend().fill(0, padded.buffer());
            g.backend().copy(shape, g.view(shape.length), viewFrom(padded, axis, from));
            return padded;
        });
    }

    static Tensor concatenate(List<Tensor> parts, int axis) {
        Tensor first = parts.get(0);
        int[] starts = new int[parts.size() + 1];
        for (int i = 0; i < parts.size(); i++) {
            Tensor part = first.beside(parts.get(i));
            Shapes.require("part " + i, part.shape(), Shapes.with(first.shape(), axis, part.length(axis)));
            starts[i + 1] = starts[i] + part.length(axis);
        }
        Tensor y = first.blank(Shapes.with(first.shape(), axis, starts[parts.size()]));
        for (int i = 0; i < parts.size(); i++) {
            Tensor part = parts.get(i);
            y.backend().copy(part.shape(), part.view(y.rank()), viewFrom(y, axis, starts[i]));
        }
        return y.from(parts, g -> {
            @Nullable Tensor[] gradients = new Tensor[parts.size()];
            for (int i = 0; i < gradients.length; i++) {
                gradients[i] = parts.get(i).isTracked() ? slice(g, axis, starts[i], starts[i + 1]) : null;
            }
            return gradients;
        });
    }

    static Tensor gatherRows(Tensor x, Tensor indices) {
        requireIndices(x.beside(indices), indices.size(), x.length(0));
        Tensor y = x.blank(Shapes.with(x.shape(), 0, indices.size()));
        x.backend().gatherRows(x.buffer(), indices.buffer(), x.size() / x.length(0), y.buffer());
        return y.from(x, g -> scatterRows(g, indices, x.length(0)));
    }

    static Tensor scatterRows(Tensor x, Tensor indices, int rows) {
        requireIndices(x.beside(indices), x.length(0), rows);
        Tensor y = x.blank(Shapes.with(x.shape(), 0, rows));
        x.backend().scatterRows(x.buffer(), indices.buffer(), x.size() / x.length(0), y.buffer());
        return y.from(x, g -> gatherRows(g, indices));
    }

    private static void requireIndices(Tensor indices, int count, int rows) {
        Shapes.require("the indices", indices.shape(), count);
        if (rows > MAX_INDEXED_ROWS) {
            throw new IllegalArgumentException("at most " + MAX_INDEXED_ROWS + " rows can be indexed, not " + rows);
        }
    }

    private static BufferView viewFrom(Tensor x, int axis, int from) {
        int[] strides = Shapes.strides(x.shape());
        return new BufferView(x.buffer(), from * strides[axis], strides);
    }

    private static Tensor copyOf(Tensor x, int[] shape, BufferView source) {
        Tensor y = x.blank(shape);
        x.backend().copy(shape, source, y.view(shape.length));
        return y;
    }
}
