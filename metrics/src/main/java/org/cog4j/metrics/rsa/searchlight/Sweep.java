package org.cog4j.metrics.rsa.searchlight;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.searchlight.Skipped.Reason;

/** One pass over the centres of a mask, a batch at a time, which keeps count of those that fail. */
final class Sweep {
    private static final int BATCH = 1024;

    private final Patterns patterns;
    private final RdmEstimator.Regions regions;
    private final Spheres spheres;
    private final int[] centres;
    private final Map<Reason, List<Integer>> skipped = new EnumMap<>(Reason.class);
    private final Map<Reason, String> examples = new EnumMap<>(Reason.class);

    private record Fault(Reason reason, String detail) {}

    Sweep(Patterns patterns, RdmEstimator.Regions regions, Spheres spheres, int[] centres) {
        this.patterns = patterns;
        this.regions = regions;
        this.spheres = spheres;
        this.centres = centres;
    }

    /**
     * Summarises each centre's RDM on all cores, and hands the summaries over on the calling thread, in order.
     *
     * @throws InvalidInputException if all centres fail
     */
    <T> List<Skipped> run(Function<Rdm, T> summary, ObjIntConsumer<T> receiver, int batch, Progress progress) {
        for (int done = 0; done < centres.length; ) {
            int first = done;
            List<Runnable> outcomes = Parallel.map(
                    Math.min(Math.min(batch, BATCH), centres.length - done),
                    i -> visit(centres[first + i], summary, receiver));
            for (Runnable outcome : outcomes) {
                outcome.run();
            }
            done += outcomes.size();
            progress.update("Searchlight", done, centres.length);
        }
        List<Skipped> all = new ArrayList<>();
        skipped.forEach((reason, voxels) -> all.add(new Skipped(reason, voxels, examples.getOrDefault(reason, ""))));
        if (all.stream().mapToInt(group -> group.voxels().size()).sum() == centres.length) {
            throw new InvalidInputException("the searchlight has no result at any centre: " + all.get(0));
        }
        return all;
    }

    private <T> Runnable visit(int centre, Function<Rdm, T> summary, ObjIntConsumer<T> receiver) {
        int[] channels = spheres.around(centre);
        try {
            Rdm rdm = regions.estimate(channels);
            if (isFlat(rdm)) {
                return skip(centre, new Fault(Reason.CONSTANT_PATTERNS, "all dissimilarities are " + rdm.pair(0)));
            }
            T result = summary.apply(rdm);
            return () -> receiver.accept(result, centre);
        } catch (InvalidInputException e) {
            return skip(centre, diagnose(channels, String.valueOf(e.getMessage())));
        }
    }

    private static boolean isFlat(Rdm rdm) {
        double first = rdm.pair(0);
        return (rdm.pairs() > 1 || first == 0)
                && IntStream.range(1, rdm.pairs()).allMatch(i -> rdm.pair(i) == first);
    }

    private Runnable skip(int centre, Fault fault) {
        return () -> {
            skipped.computeIfAbsent(fault.reason, reason -> new ArrayList<>()).add(centre);
            examples.computeIfAbsent(fault.reason, reason -> "around " + spheres.place(centre) + ", " + fault.detail);
        };
    }

    /** The estimator counts channels within the sphere, so the usual causes are told again by voxel. */
    private Fault diagnose(int[] channels, String message) {
        IntFunction<String> voxel = channel -> "voxel " + spheres.place(spheres.voxelOf(channel));
        for (int row = 0; row < patterns.rows(); row++) {
            for (int channel : channels) {
                if (!Double.isFinite(patterns.get(row, channel))) {
                    return new Fault(
                            Reason.MISSING_VALUES,
                            voxel.apply(channel) + " is " + patterns.get(row, channel) + " in observation "
                                    + (row + 1));
                }
            }
        }
        for (int channel : channels) {
            double first = patterns.get(0, channel);
            if (IntStream.range(1, patterns.rows()).allMatch(row -> patterns.get(row, channel) == first)) {
                return new Fault(
                        Reason.CONSTANT_PATTERNS, voxel.apply(channel) + " is " + first + " in all observations");
            }
        }
        return new Fault(Reason.UNDEFINED, message);
    }
}
