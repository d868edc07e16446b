package org.cog4j.examples.study.chunks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.cog4j.core.random.Seed;
import org.cog4j.models.chunk.ChoiceRule;
import org.cog4j.models.chunk.Cohort;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Simulation;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.PublishedDesign;

/** One learner's participants in several designs. */
record Results(Learner learner, Map<PublishedDesign, Cohort> cohorts) {
    static Results of(Learner learner, List<PublishedDesign> designs, int participants, Seed seed) {
        Map<PublishedDesign, Cohort> cohorts = new LinkedHashMap<>();
        designs.forEach(design ->
                cohorts.put(design, simulation(design, participants, seed).run(learner)));
        return new Results(learner, cohorts);
    }

    static Simulation simulation(PublishedDesign design, int participants, Seed seed) {
        return Simulation.of(ChunkDesign.of(design))
                .withParticipants(participants)
                .withSeed(seed.derive(design.name()));
    }

    Cohort in(PublishedDesign design) {
        return Objects.requireNonNull(cohorts.get(design));
    }

    double logRatio(Published.Test test) {
        return in(test.design()).meanLogRatio(test.name());
    }

    double worstRecovery() {
        return cohorts.values().stream().mapToDouble(Cohort::recovery).min().orElseThrow();
    }

    double weakestWhole() {
        return logRatios(Published.Kind.WHOLE).min().orElseThrow();
    }

    double strongestPart() {
        return logRatios(Published.Kind.PART).map(Math::abs).max().orElseThrow();
    }

    long testsLikePeople() {
        return Published.TESTS.stream()
                .filter(test -> test.agreesWith(logRatio(test)))
                .count();
    }

    /** Fits β to the one published accuracy. */
    ChoiceRule rule() {
        double[] ratios = in(PublishedDesign.LENGYEL_2019).participants().stream()
                .flatMapToDouble(one -> DoubleStream.of(one.logRatios()))
                .toArray();
        return ChoiceRule.matching(ratios, Published.LENGYEL_ACCURACY);
    }

    private DoubleStream logRatios(Published.Kind kind) {
        return Published.TESTS.stream().filter(test -> test.kind() == kind).mapToDouble(this::logRatio);
    }
}
