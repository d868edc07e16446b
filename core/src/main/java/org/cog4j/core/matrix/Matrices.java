package org.cog4j.core.matrix;

import org.cog4j.core.internal.cpu.DoubleProducts;

/** Matrix products in double precision, on all cores. */
public final class Matrices {
    private Matrices() {}

    /**
     * Returns X·Xᵀ, the inner products of all pairs of rows. It is exactly symmetric, and equal rows give equal products.
     * It costs about rows² × columns / 2 multiplications, and no memory beyond the result.
     */
    public static double[][] gram(Rows x) {
        return DoubleProducts.gram(x::copyRow, x.rows(), x.columns());
    }
}
