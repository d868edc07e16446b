package org.cog4j.metrics.rsa.searchlight;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.volume.Volume;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.RdmScorer;
import org.jspecify.annotations.Nullable;

/**
 * Estimates an RDM from the voxels around each centre of a mask, with any noise covariance restricted to those voxels.
 * The patterns have a channel for each voxel of the grid or for each one inside the mask, in the order of the voxels'
 * numbers. Centres run on all cores, and their RDMs are not kept. One whose RDM is undefined or constant is {@link
 * Skipped}. Immutable.
 */
public final class Searchlight {
    /** A batch of RDMs that wait for their receiver holds about this many values. */
    private static final int WAITING_VALUES = 1 << 22;

    private final RdmEstimator estimator;
    private final double radius;
    private final double threshold;
    private final @Nullable Patterns covariance;
    private final Progress progress;

    private Searchlight(
            RdmEstimator estimator, double radius, double threshold, @Nullable Patterns covariance, Progress progress) {
        this.estimator = estimator;
        this.radius = radius;
        this.threshold = threshold;
        this.covariance = covariance;
        this.progress = progress;
    }

    public static Searchlight of(RdmEstimator estimator) {
        return new Searchlight(estimator, 2, 1, null, Progress.NONE);
    }

    /** A sphere holds the voxels strictly nearer than this, in voxels. The default of 2 gives 27. */
    public Searchlight withRadius(double voxels) {
        if (!(voxels > 0 && Double.isFinite(voxels))) {
            throw new InvalidInputException("the radius must be a positive number of voxels, not " + voxels);
        }
        return new Searchlight(estimator, voxels, threshold, covariance, progress);
    }

    /**
     * A voxel of the mask is a centre if the mask holds at least this share of its sphere, by default all. Only the part
     * of a sphere that is on the grid counts, and only its voxels inside the mask are used.
     */
    public Searchlight withThreshold(double share) {
        Require.within("the threshold", share, 0, 1);
        return new Searchlight(estimator, radius, share, covariance, progress);
    }

    /** As {@link org.cog4j.metrics.rsa.Evaluator#withConditionCovariance}. */
    public Searchlight withConditionCovariance(Patterns sigma) {
        return new Searchlight(estimator, radius, threshold, sigma, progress);
    }

    public Searchlight withProgress(Progress listener) {
        return new Searchlight(estimator, radius, threshold, covariance, listener);
    }

    /**
     * Scores the models at every centre. They are matched to the conditions by label, and a pair that any of them lacks
     * is left out.
     *
     * @throws InvalidInputException if the inputs do not fit together, or no centre has a score
     */
    public SearchlightMap evaluate(Patterns patterns, Mask mask, List<Rdm> models, RdmComparator comparator) {
        Spheres spheres = spheres(patterns, mask);
        RdmEstimator.Regions regions = estimator.onRegionsOf(patterns);
        Labels conditions = regions.conditions();
        RdmScorer plain = RdmScorer.of(
                comparator,
                Rdms.of(models.stream()
                                .map(model -> model.alignTo(conditions, "the patterns"))
                                .toList())
                        .alignTo(conditions, "the patterns"));
        RdmScorer scorer = covariance == null ? plain : plain.withConditionCovariance(covariance);
        int count = models.size();
        double[] scores = new double[Math.multiplyExact(mask.volume.voxels(), count)];
        Arrays.fill(scores, Double.NaN);
        int[] centres = centres(spheres, mask);
        List<Skipped> skipped = new Sweep(patterns, regions, spheres, centres)
                .run(
                        rdm -> scorer.scores(rdm.upperTriangle()),
                        (atCentre, voxel) -> System.arraycopy(atCentre, 0, scores, voxel * count, count),
                        Integer.MAX_VALUE,
                        progress);
        List<Integer> shape = new ArrayList<>(mask.grid());
        shape.add(count);
        return new SearchlightMap(
                Volume.of(shape, scores).withSpaceOf(mask.volume),
                models.stream().map(Rdm::name).toList(),
                conditions,
                centres.length,
                skipped,
                models.stream()
                        .anyMatch(model -> model.labels().match(conditions).byPosition()));
    }

    /**
     * Gives each centre's RDM and voxel number to a receiver, in order and on the calling thread.
     *
     * @return the centres that have no RDM
     */
    public List<Skipped> forEachRdm(Patterns patterns, Mask mask, ObjIntConsumer<Rdm> receiver) {
        Spheres spheres = spheres(patterns, mask);
        RdmEstimator.Regions regions = estimator.onRegionsOf(patterns);
        int size = regions.conditions().size();
        int batch = Math.max(Parallel.threads(), WAITING_VALUES / size / size);
        return new Sweep(patterns, regions, spheres, centres(spheres, mask)).run(rdm -> rdm, receiver, batch, progress);
    }

    private Spheres spheres(Patterns patterns, Mask mask) {
        return new Spheres(mask, mask.coversGrid(patterns), radius, threshold);
    }

    private int[] centres(Spheres spheres, Mask mask) {
        int[] centres = IntStream.of(mask.voxels)
                .filter(voxel -> spheres.around(voxel).length > 0)
                .toArray();
        if (centres.length == 0) {
            throw new InvalidInputException("no sphere of radius " + radius + " has a share of " + threshold
                    + " inside the mask; lower the radius, which is in voxels, or the threshold");
        }
        return centres;
    }
}
