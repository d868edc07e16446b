package org.cog4j.core.tensor;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Window;

/** Sums and maxima over axes and windows, with their derivatives. */
final class Reductions {
    private Reductions() {}

    static Tensor sum(Tensor x, int[] axes) {
        int[] shape = x.shape();
        int[] folded = shape.clone();
        for (int axis : axes) {
            folded[Shapes.axis(shape, axis)] = 1;
        }
        return sumTo(x.detached(), folded).from(x, g -> Rearranging.repeat(g, shape));
    }

    static Tensor max(Tensor input, int axis) {
        Tensor x = input.detached();
        Tensor y = reduce(Reduction.MAX, x, axis, axis + 1);
        return y.from(input, g -> {
            Tensor winners = Elementwise.affine(y.greaterThan(x), -1, 1);
            return winners.times(g.dividedBy(winners.sum(axis)));
        });
    }

    static Tensor pool(Pooling pooling, Tensor x, Window window) {
        if (2 * window.padding() > window.size()) {
            throw new IllegalArgumentException(
                    "padding " + window.padding() + " is more than half of the window's size " + window.size());
        }
        Tensor y = x.blank(window.batch(), window.outputHeight(), window.outputWidth(), window.channels());
        x.backend().pool(pooling, window, x.buffer(), y.buffer());
        return y.from(x, g -> {
            Tensor toInput = x.blank(x.shape());
            x.backend().poolBackward(pooling, window, x.buffer(), g.buffer(), toInput.buffer());
            return toInput;
        });
    }

    /** Sums an untracked tensor over the axes along which {@code target} would be repeated to reach its shape. */
    static Tensor sumTo(Tensor x, int[] target) {
        int[] folded = Shapes.padded(target, x.rank());
        Tensor y = x;
        for (int from = 0; from < folded.length; from++) {
            if (folded[from] != x.length(from)) {
                int to = IntStream.range(from, folded.length)
                        .filter(axis -> folded[axis] != 1)
                        .findFirst()
                        .orElse(folded.length);
                y = reduce(Reduction.SUM, y, from, to);
                from = to;
            }
        }
        return y.reshape(target);
    }

    private static Tensor reduce(Reduction reduction, Tensor x, int fromAxis, int toAxis) {
        int[] shape = x.shape();
        int outer = Shapes.size(shape, 0, fromAxis);
        int length = Shapes.size(shape, fromAxis, toAxis);
        int inner = Shapes.size(shape, toAxis, shape.length);
        Arrays.fill(shape, fromAxis, toAxis, 1);
        Tensor y = x.blank(shape);
        x.backend().reduce(reduction, x.buffer(), outer, length, inner, y.buffer());
        return y;
    }
}
