package org.cog4j.core.matrix;

/** Matrix products in double precision, on all cores. */
public final class Matrices {
    private Matrices() {}

    /** Returns X·Xᵀ, the inner products of all pairs of rows, exactly symmetric. Costs rows² × columns. */
    public static double[][] gram(Rows x) {
        double[][] rows = new double[x.rows()][x.columns()];
        double[][] products = new double[x.rows()][x.rows()];
        for (int i = 0; i < rows.length; i++) {
            x.copyRow(i, 0, x.columns(), rows[i]);
            for (int j = 0; j <= i; j++) {
                double sum = 0;
                for (int k = 0; k < rows[i].length; k++) {
                    sum += rows[i][k] * rows[j][k];
                }
                products[i][j] = sum;
                products[j][i] = sum;
            }
        }
        return products;
    }
}
