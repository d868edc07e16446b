package org.cog4j.stimuli.morphable;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.work.Parallel;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.sparse.csc.CommonOps_DSCC;
import org.ejml.sparse.csc.MatrixFeatures_DSCC;
import org.ejml.sparse.csc.decomposition.chol.CholeskyUpLooking_DSCC;
import org.ejml.sparse.csc.misc.TriangularSolver_DSCC;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Basel 2009's blending of regions, each with latents of its own. The regions' whole faces are stacked as X, and the blend Y
 * solves segMM · Y = segMB · X. That is linear, so it is solved once for each mode and not for each face.
 */
final class Blending {
    /** The leading components that each region gets, as in Yildirim et al. (2020). */
    private static final int COMPONENTS = 50;

    private final DMatrixSparseCSC factor;
    private final DMatrixSparseCSC sources;
    private final int[] order;

    private Blending(DMatrixSparseCSC factor, DMatrixSparseCSC sources, int[] order) {
        this.factor = factor;
        this.sources = sources;
        this.order = order;
    }

    /** Returns null, with a warning, unless the matrices blend equal faces into that same face. */
    static @Nullable Blending of(Path file, DMatrixSparseCSC mm, DMatrixSparseCSC mb, Modes shape) {
        int vertices = shape.vertices();
        boolean fit =
                mm.numCols == vertices && mb.numRows == mm.numRows && mb.numCols > 0 && mb.numCols % vertices == 0;
        Blending blending = fit ? factorised(mm, mb, shape.mean()) : null;
        if (blending != null && blending.keeps(shape.mean())) {
            return blending;
        }
        LoggerFactory.getLogger(Blending.class)
                .warn("{}: segMM and segMB do not blend this mesh, so each latent changes the whole face", file);
        return null;
    }

    /** A system that is not symmetric is solved by least squares. */
    private static @Nullable Blending factorised(DMatrixSparseCSC mm, DMatrixSparseCSC mb, float[] mean) {
        DMatrixSparseCSC system = mm;
        DMatrixSparseCSC sources = mb;
        DMatrixSparseCSC transposed = CommonOps_DSCC.transpose(mm, null, null);
        if (!MatrixFeatures_DSCC.isEqualsSort(mm, transposed, 1e-12 * CommonOps_DSCC.elementMaxAbs(mm))) {
            system = CommonOps_DSCC.mult(transposed, mm, null);
            sources = CommonOps_DSCC.mult(transposed, mb, null);
        }
        int[] order = Dissection.order(system, mean);
        DMatrixSparseCSC permuted = system.createLike();
        CommonOps_DSCC.permute(CommonOps_DSCC.permutationInverse(order, order.length), system, order, permuted);
        CholeskyUpLooking_DSCC cholesky = new CholeskyUpLooking_DSCC();
        return cholesky.decompose(permuted) ? new Blending(cholesky.getL(), sources, order) : null;
    }

    private int regions() {
        return sources.numCols / order.length;
    }

    private boolean keeps(float[] face) {
        float[] blend = blend(face, 0, regions());
        double size = IntStream.range(0, face.length)
                .mapToDouble(i -> Math.abs(face[i]))
                .max()
                .orElseThrow();
        return IntStream.range(0, face.length).allMatch(i -> Math.abs(blend[i] - face[i]) <= 1e-3 * size);
    }

    /** Latent k · regions + r is component k in region r, so the leading latents cover every region. */
    Modes regional(Modes whole) {
        List<float[]> modes = Parallel.map(
                Math.min(whole.count(), COMPONENTS) * regions(),
                i -> blend(whole.mode(i / regions()), i % regions(), i % regions() + 1));
        return new Modes(whole.mean(), modes);
    }

    /** Blends the values in some regions with zeros in the others. */
    private float[] blend(float[] values, int fromRegion, int toRegion) {
        DMatrixRMaj stacked = new DMatrixRMaj(sources.numCols, 3);
        for (int i = fromRegion * values.length; i < toRegion * values.length; i++) {
            stacked.data[i] = values[i % values.length];
        }
        DMatrixRMaj sides = CommonOps_DSCC.mult(sources, stacked, null);
        float[] blend = new float[values.length];
        double[] x = new double[order.length];
        for (int channel : new int[] {0, 1, 2}) {
            Arrays.setAll(x, i -> sides.get(order[i], channel));
            TriangularSolver_DSCC.solveL(factor, x);
            TriangularSolver_DSCC.solveTranL(factor, x);
            for (int i = 0; i < x.length; i++) {
                blend[3 * order[i] + channel] = (float) x[i];
            }
        }
        return blend;
    }
}
