package org.cog4j.metrics.rsa;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;

/** Runs a bootstrap. Sample i depends only on the seed and i. */
final class Resampler {
    static final int FEWEST_CONDITIONS = 3;
    private static final int SAMPLES_PER_REPORT = 64;

    private final Bootstrap bootstrap;
    private final RetainedPairs pairs;
    private final RdmVector[] models;
    private final RdmVector[] subjects;
    private final double[][] scores;

    /** Takes each model's score for each subject on all conditions. */
    Resampler(Bootstrap bootstrap, RetainedPairs pairs, RdmVector[] models, RdmVector[] subjects, double[][] scores) {
        this.bootstrap = bootstrap;
        this.pairs = pairs;
        this.models = models;
        this.subjects = subjects;
        this.scores = scores;
    }

    /** Returns each model's bootstrap variance times n/(n − 1), where n counts what was resampled. */
    Uncertainty[] uncertainties(Progress progress) {
        int samples = bootstrap.samples();
        double[][] means = new double[models.length][samples];
        for (int done = 0; done < samples; done += SAMPLES_PER_REPORT) {
            int first = done;
            int count = Math.min(SAMPLES_PER_REPORT, samples - done);
            Parallel.forEach(count, i -> addSample(first + i, means));
            progress.update("Bootstrap", first + count, samples);
        }
        int n = switch (bootstrap.resampling()) {
            case SUBJECTS -> subjects.length;
            case CONDITIONS -> pairs.conditions();
            case BOTH -> Math.min(subjects.length, pairs.conditions());
        };
        return Arrays.stream(means)
                .map(model -> new Uncertainty(Moments.variance(model) * n / (n - 1), n - 1))
                .toArray(Uncertainty[]::new);
    }

    private void addSample(int sample, double[][] means) {
        UniformRandomProvider random = bootstrap.seed().derive(sample).generator();
        int[] copies = new int[subjects.length];
        if (bootstrap.resampling() == Resampling.CONDITIONS) {
            Arrays.fill(copies, 1);
        } else {
            draw(copies, random);
        }
        double[][] drawn = bootstrap.resampling() == Resampling.SUBJECTS ? scores : scoresOn(drawPairs(random), copies);
        for (int m = 0; m < models.length; m++) {
            for (int s = 0; s < subjects.length; s++) {
                means[m][sample] += copies[s] * drawn[m][s] / subjects.length;
            }
        }
    }

    private double[][] scoresOn(int[] sampledPairs, int[] subjectCopies) {
        RdmVector[] sampled =
                Arrays.stream(models).map(model -> model.select(sampledPairs)).toArray(RdmVector[]::new);
        double[][] drawn = new double[models.length][subjects.length];
        for (int s = 0; s < subjects.length; s++) {
            if (subjectCopies[s] > 0) {
                RdmVector subject = subjects[s].select(sampledPairs);
                for (int m = 0; m < models.length; m++) {
                    drawn[m][s] = sampled[m].similarity(subject);
                }
            }
        }
        return drawn;
    }

    /** Draws conditions until they are enough to compare RDMs on. */
    private int[] drawPairs(UniformRandomProvider random) {
        int[] copies = new int[pairs.conditions()];
        while (true) {
            draw(copies, random);
            int[] sampled = pairs.inSample(copies);
            long distinct = Arrays.stream(copies).filter(count -> count > 0).count();
            if (distinct >= FEWEST_CONDITIONS && sampled.length >= RetainedPairs.FEWEST) {
                return sampled;
            }
        }
    }

    /** Counts how often each of n items comes up in n draws with replacement. */
    private static void draw(int[] copies, UniformRandomProvider random) {
        Arrays.fill(copies, 0);
        for (int i = 0; i < copies.length; i++) {
            copies[random.nextInt(copies.length)]++;
        }
    }
}
