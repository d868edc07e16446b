package org.cog4j.nd4j.internal;

import static org.cog4j.nd4j.internal.Nd4jBuffer.array;
import static org.cog4j.nd4j.internal.Nd4jBuffer.vector;

import java.util.function.BiConsumer;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Reduction;
import org.cog4j.core.backend.Window;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.transforms.comparison.CompareAndSet;
import org.nd4j.linalg.indexing.conditions.Conditions;

/** Sums and maxima over an axis or a window. ND4J's maxima skip NaN, so it is summed apart and added back. */
final class Folds {
    private static final NamedOp SUM = NamedOp.of("reduce_sum", 1);
    private static final NamedOp MAX = NamedOp.of("reduce_max", 1);

    /** ND4J adds in float, one value after another, so longer axes are summed in parts to keep rounding small. */
    private static final int LONGEST_RUN = 1024;

    /** ND4J's pooling starts its search just below this, and returns that start for a window of −∞. */
    private static final float POOL_FLOOR = -3.4028e38f;

    private Folds() {}

    static void reduce(Reduction reduction, Buffer x, int outer, int length, int inner, Buffer out) {
        switch (reduction) {
            case SUM -> sum(x, outer, length, inner, out);
            case MAX -> {
                MAX.into(array(out, outer, inner), array(x, outer, length, inner));
                restoreNan(x, out, (nans, folded) -> sum(nans, outer, length, inner, folded));
            }
        }
    }

    static void pool(Pooling pooling, Window window, Buffer x, Buffer out) {
        pooling(pooling, "", window).into(pooled(window, out), images(window, x));
        if (pooling == Pooling.MAX) {
            Launcher.run(new CompareAndSet(vector(out), Double.NEGATIVE_INFINITY, Conditions.lessThan(POOL_FLOOR)));
            restoreNan(x, out, (nans, folded) -> pool(Pooling.AVERAGE, window, nans, folded));
        }
    }

    static void poolBackward(Pooling pooling, Window window, Buffer x, Buffer outputGradient, Buffer out) {
        pooling(pooling, "_bp", window).into(images(window, out), images(window, x), pooled(window, outputGradient));
    }

    private static void sum(Buffer x, int outer, int length, int inner, Buffer out) {
        if (length <= LONGEST_RUN) {
            SUM.into(array(out, outer, inner), array(x, outer, length, inner));
            return;
        }
        int parts = length / LONGEST_RUN;
        int rest = length % LONGEST_RUN;
        long block = (long) length * inner;
        try (Nd4jBuffer partial = Scratch.floats(outer * parts * inner);
                Nd4jBuffer restSum = Scratch.floats(out.size())) {
            long[] runs = {outer, LONGEST_RUN, (long) parts * inner};
            SUM.into(array(partial, outer, runs[2]), Nd4jBuffer.strided(x, 0, runs, new long[] {block, runs[2], 1}));
            sum(partial, outer, parts, inner, out);
            if (rest > 0) {
                long offset = block - (long) rest * inner;
                SUM.into(
                        array(restSum, outer, inner),
                        Nd4jBuffer.strided(x, offset, new long[] {outer, rest, inner}, new long[] {block, inner, 1}));
                Ops.ADD.into(vector(out), vector(out), vector(restSum));
            }
        }
    }

    private static void restoreNan(Buffer x, Buffer out, BiConsumer<Buffer, Buffer> addUp) {
        try (Nd4jBuffer nans = Scratch.floats(x.size());
                Nd4jBuffer folded = Scratch.floats(out.size())) {
            Ops.onlyNan(vector(x), vector(nans));
            addUp.accept(nans, folded);
            Ops.ADD.into(vector(out), vector(out), vector(folded));
        }
    }

    private static NamedOp pooling(Pooling pooling, String suffix, Window w) {
        int dilation = 1;
        int explicitPadding = 0;
        int countPadding = 1;
        int channelsLast = 1;
        return NamedOp.of(
                (pooling == Pooling.MAX ? "maxpool2d" : "avgpool2d") + suffix,
                w.size(),
                w.size(),
                w.stride(),
                w.stride(),
                w.padding(),
                w.padding(),
                dilation,
                dilation,
                explicitPadding,
                countPadding,
                channelsLast);
    }

    private static INDArray images(Window w, Buffer x) {
        return array(x, w.batch(), w.height(), w.width(), w.channels());
    }

    private static INDArray pooled(Window w, Buffer y) {
        return array(y, w.batch(), w.outputHeight(), w.outputWidth(), w.channels());
    }
}
