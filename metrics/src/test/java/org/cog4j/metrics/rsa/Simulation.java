package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.significance.PValue;

/** Experiments in which the null hypothesis is true. Every RDM is a sum of squared distances between random points. */
final class Simulation {
    static final double LEVEL = 0.05;

    private final int subjects;
    private final int conditions;
    private final ZigguratSampler.NormalizedGaussian normal;

    /** A way to test. Only those that draw conditions claim to hold when an experiment's conditions are random. */
    enum Scheme {
        ACROSS_SUBJECTS(null, false),
        SUBJECTS(Resampling.SUBJECTS, false),
        CONDITIONS(Resampling.CONDITIONS, false),
        BOTH(Resampling.BOTH, false),
        DUAL(Resampling.DUAL, false),
        BOTH_FITTED(Resampling.BOTH, true),
        DUAL_FITTED(Resampling.DUAL, true),
        PERMUTATION(null, false);

        final Resampling resampling;
        final boolean fitted;

        Scheme(Resampling resampling, boolean fitted) {
            this.resampling = resampling;
            this.fitted = fitted;
        }

        boolean drawsConditions() {
            return resampling != null && resampling != Resampling.SUBJECTS;
        }
    }

    Simulation(int subjects, int conditions, Seed seed) {
        this.subjects = subjects;
        this.conditions = conditions;
        this.normal = ZigguratSampler.NormalizedGaussian.of(seed.generator());
    }

    Rdm unrelated() {
        double[][] points = new double[conditions][8];
        Stream.of(points).forEach(point -> Arrays.setAll(point, d -> normal.sample()));
        return Rdm.of(
                "random",
                Labels.positional(conditions),
                (i, j) -> IntStream.range(0, 8)
                        .mapToDouble(d -> Math.pow(points[i][d] - points[j][d], 2))
                        .sum());
    }

    /** Returns subjects who share some RDMs, each with noise of their own. */
    Rdms subjects(Rdm... shared) {
        return Rdms.of(Stream.generate(this::unrelated)
                .limit(subjects)
                .map(own -> Rdm.of(
                        "subject",
                        own.labels(),
                        (i, j) -> own.get(i, j)
                                + Stream.of(shared)
                                        .mapToDouble(rdm -> rdm.get(i, j) / 2)
                                        .sum()))
                .toList());
    }

    private RdmModel model(Scheme scheme, Rdm rdm) {
        return scheme.fitted ? RdmModel.selected("best", List.of(unrelated(), rdm, unrelated())) : RdmModel.fixed(rdm);
    }

    /** Tells which of one experiment's tests were significant. */
    private Map<String, Boolean> run(Scheme scheme, Evaluator evaluator) {
        Rdm first = unrelated();
        Rdm second = unrelated();
        List<RdmModel> models = List.of(model(scheme, first), model(scheme, second));
        Map<String, PValue> tests = new LinkedHashMap<>();
        if (scheme == Scheme.PERMUTATION) {
            tests.put(
                    "zero",
                    evaluator
                            .evaluateModels(models, subjects(unrelated()))
                            .models()
                            .get(0)
                            .permutation()
                            .orElseThrow());
            tests.put(
                    "each other",
                    evaluator
                            .evaluateModels(models, subjects())
                            .differences()
                            .get(0)
                            .permutation()
                            .orElseThrow());
        } else {
            // Without a shared RDM, the ceiling and every model truly score 0.
            Evaluation noise = evaluator.evaluateModels(models, subjects());
            Evaluation other =
                    scheme.drawsConditions() ? evaluator.evaluateModels(models, subjects(unrelated())) : noise;
            Evaluation equal =
                    scheme.drawsConditions() ? evaluator.evaluateModels(models, subjects(first, second)) : noise;
            tests.put("zero", other.models().get(0).aboveZero().orElseThrow());
            tests.put("ceiling", noise.models().get(0).againstCeiling().orElseThrow());
            tests.put("each other", equal.differences().get(0).p());
        }
        Map<String, Boolean> rejected = new LinkedHashMap<>();
        tests.forEach((name, p) -> rejected.put(name, p.uncorrected() <= LEVEL));
        return rejected;
    }

    /** Returns the share of experiments in which each test rejected its null. */
    static Map<String, Double> rejections(
            Scheme scheme, RdmComparator comparator, int subjects, int conditions, int experiments, int samples) {
        List<Map<String, Boolean>> all = new CopyOnWriteArrayList<>();
        Parallel.forEach(experiments, i -> {
            Seed seed = Seed.of(1).derive(scheme.name()).derive(i);
            Evaluator plain = Evaluator.of(comparator);
            Evaluator evaluator = scheme == Scheme.PERMUTATION
                    ? plain.withPermutations(samples - 1, seed.derive("test"))
                    : scheme.resampling == null
                            ? plain
                            : plain.withBootstrap(samples, scheme.resampling, seed.derive("test"));
            all.add(new Simulation(subjects, conditions, seed).run(scheme, evaluator));
        });
        Map<String, Double> shares = new LinkedHashMap<>();
        all.forEach(one -> one.forEach((name, rejected) -> shares.merge(name, rejected ? 1.0 : 0, Double::sum)));
        shares.replaceAll((name, count) -> count / experiments);
        return shares;
    }
}
