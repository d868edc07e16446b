package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.matrix.InnerProducts;
import org.cog4j.core.matrix.Rows;

/**
 * The cosines or correlations of some models with some data, as one matrix product that copies no RDM. The sums are not
 * centred or scaled first, so one that cannot be trusted gives NaN, and the caller turns to {@link LinearVector}.
 */
final class Cosines {
    /** With a smaller share of its squares left after centring, a vector has lost three digits or is constant. */
    private static final double CANCELLATION = 1e-3;

    private final int models;
    private final int firstData;
    private final InnerProducts products;

    /** Each row's part along the constant vector, and the length of the rest. */
    private final double[] offsets;

    private final double[] lengths;

    /** Reads a piece of a vector, or of the constant vector for {@link #CONSTANT}. The models come before the data. */
    interface Reader {
        int CONSTANT = -1;

        void copy(int vector, int from, int length, double[] target);
    }

    /** The models, the constant vector if there is centring, and the data. */
    private record Stack(Reader reader, int models, int firstData, int rows, int columns) implements Rows {
        @Override
        public void copyRow(int row, int from, int length, double[] target) {
            int vector = row < models ? row : row < firstData ? Reader.CONSTANT : row - firstData + models;
            reader.copy(vector, from, length, target);
        }
    }

    Cosines(RdmComparator comparator, Reader reader, int models, int data, int pairs, boolean amongData) {
        boolean centred = comparator == RdmComparator.CORR;
        this.models = models;
        firstData = centred ? models + 1 : models;
        int rows = firstData + data;
        products = InnerProducts.of(
                new Stack(reader, models, firstData, rows, pairs), amongData ? rows : firstData, models);
        offsets = new double[rows];
        lengths = new double[rows];
        for (int row = 0; row < rows; row++) {
            if (centred) {
                offsets[row] = products.between(Math.min(row, models), Math.max(row, models))
                        / Math.sqrt(products.square(models));
            }
            double rest = products.square(row) - offsets[row] * offsets[row];
            double length = Math.sqrt(rest);
            lengths[row] =
                    rest > CANCELLATION * products.square(row) && LinearVector.isSafe(length) ? length : Double.NaN;
        }
    }

    static boolean serve(RdmComparator comparator) {
        return comparator == RdmComparator.COSINE || comparator == RdmComparator.CORR;
    }

    /** Compares whole RDMs. */
    static Cosines of(RdmComparator comparator, List<Rdm> models, List<Rdm> data) {
        Reader reader = (vector, from, length, target) -> {
            if (vector == Reader.CONSTANT) {
                Arrays.fill(target, 0, length, 1);
                return;
            }
            Rdm rdm = vector < models.size() ? models.get(vector) : data.get(vector - models.size());
            double origin = comparator == RdmComparator.CORR ? rdm.pair(0) : 0;
            for (int k = 0; k < length; k++) {
                target[k] = rdm.pair(from + k) - origin;
            }
        };
        return new Cosines(
                comparator, reader, models.size(), data.size(), models.get(0).pairs(), false);
    }

    /** Returns each model's score for one of the data. */
    double[] ofModels(int data) {
        double[] scores = new double[models];
        Arrays.setAll(scores, model -> between(model, firstData + data));
        return scores;
    }

    double ofData(int first, int second) {
        return between(firstData + first, firstData + second);
    }

    private double between(int i, int j) {
        double cosine = (products.between(i, j) - offsets[i] * offsets[j]) / (lengths[i] * lengths[j]);
        return Math.max(-1, Math.min(1, cosine));
    }
}
