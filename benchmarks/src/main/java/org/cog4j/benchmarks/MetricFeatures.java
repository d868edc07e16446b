package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Samples.SEED;
import static org.cog4j.benchmarks.Samples.brain;
import static org.cog4j.benchmarks.Samples.each;
import static org.cog4j.benchmarks.Samples.embedding;
import static org.cog4j.benchmarks.Samples.measurements;
import static org.cog4j.benchmarks.Samples.models;
import static org.cog4j.benchmarks.Samples.patterns;
import static org.cog4j.benchmarks.Samples.rdm;
import static org.cog4j.benchmarks.Samples.rdms;
import static org.cog4j.benchmarks.Samples.triplets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.dimension.CumulativeRsa;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.Jackknife;
import org.cog4j.metrics.face.ViewTuning;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.metrics.mds.Mds;
import org.cog4j.metrics.pattern.Cka;
import org.cog4j.metrics.pattern.Predictivity;
import org.cog4j.metrics.pattern.Procrustes;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.RdmModel;
import org.cog4j.metrics.rsa.TimeCourse;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.cog4j.metrics.rsa.searchlight.Mask;
import org.cog4j.metrics.rsa.searchlight.Searchlight;
import org.cog4j.metrics.triplet.TripletCeiling;
import org.cog4j.metrics.triplet.TripletRdm;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.stimuli.room.Rooms;

/** Estimators, scores and tests. */
final class MetricFeatures {
    private static final Evaluator RHO = Evaluator.of(RdmComparator.RHO_A);
    private static final RdmEstimator CROSSNOBIS =
            RdmEstimator.crossnobis().withCondition("image").withFold("run");

    private MetricFeatures() {}

    static List<Feature> all(Samples samples) {
        return Stream.of(estimators(), evaluations(), choices(samples))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Feature> estimators() {
        return List.of(
                Feature.of(
                                "A correlation RDM of N conditions",
                                200,
                                n -> patterns(n, 2000, 0),
                                RdmEstimator.correlation()::estimate)
                        .withPower(2),
                Feature.of(
                                "Crossnobis, N conditions",
                                100,
                                n -> measurements(n, 200),
                                CROSSNOBIS.withNoise(NoiseEstimator.SHRINKAGE_DIAG)::estimate)
                        .withPower(2),
                Feature.of(
                        "Crossnobis, N channels",
                        1000,
                        n -> measurements(92, n),
                        CROSSNOBIS.withNoise(NoiseEstimator.SHRINKAGE_DIAG)::estimate),
                Feature.of(
                        "Crossnobis with training noise, N channels",
                        1000,
                        n -> measurements(92, n),
                        CROSSNOBIS.withTrainingNoise(NoiseEstimator.SHRINKAGE_EYE)::estimate),
                Feature.of(
                        "An RDM for each of N times",
                        100,
                        n -> Patterns.concat(
                                each(n, time -> measurements(40, 60).withDescriptor("ms", Integer.toString(time)))),
                        movie -> CROSSNOBIS.estimateEach(movie, "ms")),
                new Feature("A searchlight of N slices", 20, 1, n -> {
                    Mask mask = Mask.of(brain(n, 1));
                    Patterns patterns = mask.patternsOf(brain(n, 40));
                    List<Rdm> models = each(3, i -> rdm(40, i).withLabels(patterns.labels()));
                    return () -> Searchlight.of(RdmEstimator.correlation())
                            .withRadius(3)
                            .evaluate(patterns, mask, models, RdmComparator.RHO_A);
                }),
                Feature.of("MDS of N conditions", 100, n -> rdm(n, 0), Mds::of).withPower(2),
                pair("CKA of N items", Cka::debiased),
                pair("Procrustes distance of N items", Procrustes::distance),
                pair("Ridge predictivity of N items", Predictivity.ridge()::score));
    }

    private static Feature pair(String name, BiConsumer<Patterns, Patterns> measure) {
        return Feature.of(
                name,
                1000,
                n -> List.of(patterns(n, 512, 0), patterns(n, 100, 1)),
                both -> measure.accept(both.get(0), both.get(1)));
    }

    private static List<Feature> evaluations() {
        List<Feature> all = new ArrayList<>();
        for (RdmComparator comparator : RdmComparator.values()) {
            all.add(Feature.of(
                            "`" + comparator.id() + "`, N conditions",
                            92,
                            n -> rdms(4, n),
                            data -> Evaluator.of(comparator).evaluate(data.select(0), data.select(1, 2, 3)))
                    .withPower(comparator == RdmComparator.BURES ? 3 : 2));
        }
        all.addAll(bySize(
                "Bootstrap",
                RHO.withBootstrap(100, SEED),
                models -> models.stream().map(RdmModel::fixed).toList()));
        all.addAll(bySize(
                "Permutations",
                RHO.withPermutations(100, SEED),
                models -> models.stream().map(RdmModel::fixed).toList()));
        all.addAll(bySize("A selected model", RHO, models -> List.of(RdmModel.selected("fitted", models))));
        all.addAll(bySize("An interpolated model", RHO, models -> List.of(RdmModel.interpolated("fitted", models))));
        all.addAll(bySize(
                "A weighted model",
                Evaluator.of(RdmComparator.CORR_COV),
                models -> List.of(RdmModel.weighted("fitted", models))));
        all.add(Feature.of(
                "A time course of N times",
                100,
                n -> Rdms.concat(each(n, time -> rdms(8, 40).withDescriptor("ms", Integer.toString(time)))),
                data -> TimeCourse.of(RHO, List.of(RdmModel.fixed(rdm(40, -1))), data, "ms")));
        return all;
    }

    private static List<Feature> bySize(String name, Evaluator evaluator, Function<List<Rdm>, List<RdmModel>> models) {
        Consumer<List<Rdms>> evaluate =
                both -> evaluator.evaluateModels(models.apply(both.get(0).asList()), both.get(1));
        return List.of(
                Feature.of(name + ", N conditions", 48, n -> List.of(Rdms.of(models(6, n)), rdms(16, n)), evaluate)
                        .withPower(2),
                Feature.of(name + ", N subjects", 16, n -> List.of(Rdms.of(models(6, 92)), rdms(n, 92)), evaluate),
                Feature.of(name + ", N models", 6, n -> List.of(Rdms.of(models(n, 92)), rdms(16, 92)), evaluate));
    }

    private static List<Feature> choices(Samples samples) {
        Embedding people = embedding(1000, 30);
        return List.of(
                Feature.of("Agreement among N people", 200, n -> Trials.read(samples.answers(n)), Agreement::of),
                Feature.of(
                        "Sampling N triplets",
                        300_000,
                        n -> n,
                        n -> TripletSampler.SOFTMAX.sample(people.weights(), n, SEED)),
                Feature.of(
                        "Sampling triplets of N objects from 2,048 features",
                        1000,
                        n -> patterns(n, 2048, 0),
                        features -> TripletSampler.MOST_SIMILAR.sample(features, 100 * features.rows(), SEED)),
                Feature.of(
                        "Scoring N triplets",
                        300_000,
                        n -> triplets(1000, n),
                        trials -> TripletScore.of(people, trials)),
                Feature.of("The ceiling of N triplets", 300_000, n -> triplets(100, n), TripletCeiling::of),
                Feature.of(
                        "The jackknife of N triplets",
                        100_000,
                        n -> triplets(1000, n),
                        trials -> Jackknife.of(people, trials).shares()),
                Feature.of("An embedding's RDM, N objects", 200, n -> embedding(n, 30), TripletRdm::of)
                        .withPower(3),
                Feature.of(
                        "Matching the dimensions of N objects",
                        2000,
                        n -> List.of(embedding(n, 50), embedding(n, 70)),
                        both -> DimensionMatching.of(both.get(0), both.get(1)).withoutReuse()),
                Feature.of(
                                "Cumulative RSA of N objects",
                                200,
                                n -> DimensionMatching.of(embedding(n, 20), embedding(n, 30)),
                                CumulativeRsa::of)
                        .withPower(3),
                Feature.of("View tuning of N people's faces", 25, n -> rdm(7 * n, 0), ViewTuning::of)
                        .withPower(2),
                Feature.of(
                        "Scoring N layouts",
                        200,
                        n -> each(n, Rooms.of(n, SEED)::layout),
                        layouts -> LayoutScore.of(layouts, layouts).masks().foregroundRand()));
    }
}
