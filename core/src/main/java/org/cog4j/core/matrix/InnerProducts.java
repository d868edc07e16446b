package org.cog4j.core.matrix;

import java.util.Objects;
import org.cog4j.core.internal.cpu.LongRows;

/** Inner products among a few long rows, which are read once and never held whole. Immutable. */
public final class InnerProducts {
    private final LongRows shape;
    private final double[][] sums;

    private InnerProducts(LongRows shape) {
        this.shape = shape;
        this.sums = shape.products();
    }

    /** Multiplies the rows before {@code left} with those from {@code right} on, and each row with itself. */
    public static InnerProducts of(Rows x, int left, int right) {
        return new InnerProducts(new LongRows(x::copyRow, x.rows(), x.columns(), left, right));
    }

    /** Takes a row of the left ones, and one of the right ones. */
    public double between(int i, int j) {
        return sums[Objects.checkIndex(i, shape.left())][Objects.checkIndex(j, shape.rows()) - shape.right()];
    }

    public double square(int row) {
        return sums[sums.length - 1][Objects.checkIndex(row, shape.rows())];
    }
}
