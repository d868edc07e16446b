package org.cog4j.nd4j.internal;

import static org.cog4j.nd4j.internal.Nd4jBuffer.array;
import static org.cog4j.nd4j.internal.Nd4jBuffer.arrayAt;
import static org.cog4j.nd4j.internal.Nd4jBuffer.vector;

import org.cog4j.core.backend.Buffer;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Reads and adds up rows by index. ND4J refuses an index out of range, so such an index is sent to a spare row, which is
 * put before the others.
 */
final class IndexedRows {
    /** Without the flag, threads that add to one row lose each other's sums. */
    private static final NamedOp SCATTER_ADD = NamedOp.of("scatter_add").withFlags(true);

    /** Stops at the end of its output. */
    private static final NamedOp COUNT_FROM_ONE = NamedOp.of("range", 1, Integer.MAX_VALUE, 1);

    private IndexedRows() {}

    /** Gathers twice, so that the spare row needs no copy of x, which may be a whole data set. */
    static void gather(Buffer x, Buffer indices, int rowLength, Buffer out) {
        int rows = x.size() / rowLength;
        int count = indices.size();
        try (Nd4jBuffer clamped = Scratch.ints(count);
                Nd4jBuffer inRange = Scratch.ints(count);
                Nd4jBuffer places = Scratch.ints(count);
                Nd4jBuffer gathered = Scratch.floats(Math.addExact(rowLength, out.size()))) {
            split(indices, rows, vector(clamped), vector(inRange));
            Ops.fill(0, array(gathered, rowLength));
            Ops.GATHER.into(arrayAt(gathered, rowLength, count, rowLength), array(x, rows, rowLength), vector(clamped));
            COUNT_FROM_ONE.into(vector(places));
            Ops.MULTIPLY.into(vector(places), vector(places), vector(inRange));
            Ops.GATHER.into(array(out, count, rowLength), array(gathered, count + 1L, rowLength), vector(places));
        }
    }

    static void scatter(Buffer x, Buffer indices, int rowLength, Buffer out) {
        int rows = out.size() / rowLength;
        int count = indices.size();
        try (Nd4jBuffer places = Scratch.ints(count);
                Nd4jBuffer inRange = Scratch.ints(count);
                Nd4jBuffer sums = Scratch.floats(Math.addExact(rowLength, out.size()))) {
            split(indices, rows, vector(places), vector(inRange));
            Ops.affine(vector(places), 1, 1, vector(places));
            Ops.MULTIPLY.into(vector(places), vector(places), vector(inRange));
            INDArray target = array(sums, rows + 1L, rowLength);
            Ops.fill(0, target);
            SCATTER_ADD.into(target, target, vector(places), array(x, count, rowLength));
            Ops.copy(arrayAt(sums, rowLength, out.size()), vector(out));
        }
    }

    /** Gives the nearest index in range, and 1 where that is the index itself, else 0. */
    private static void split(Buffer indices, int rows, INDArray clamped, INDArray inRange) {
        try (Nd4jBuffer scratch = Scratch.floats(indices.size())) {
            INDArray t = vector(scratch);
            Ops.clamp(vector(indices), 0, rows - 1f, t);
            Ops.copy(t, clamped);
            Ops.SUBTRACT.into(t, t, vector(indices));
            Ops.minusAbs(t, t);
            Ops.affine(t, 1, 0.5f, t);
            Ops.step(t, t);
            Ops.copy(t, inRange);
        }
    }
}
