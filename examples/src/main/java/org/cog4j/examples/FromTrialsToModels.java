package org.cog4j.examples;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.RdmModel;
import org.cog4j.metrics.rsa.Resampling;
import org.cog4j.report.Report;

/**
 * Goes from single trials to a tested comparison of models. The trials are simulated: their patterns code an object's
 * category and, more weakly, its size, but not its colour. Argument: a folder for the report.
 */
public final class FromTrialsToModels {
    private static final int SUBJECTS = 12;
    private static final int RUNS = 6;
    private static final int OBJECTS = 48;
    private static final int VOXELS = 100;
    private static final List<String> CATEGORIES = List.of("face", "body", "tool", "place");
    private static final Labels LABELS = Labels.of(IntStream.range(0, OBJECTS)
            .mapToObj(i -> CATEGORIES.get(category(i)) + (i + 1))
            .toList());

    private FromTrialsToModels() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            throw new IllegalArgumentException("give a folder for the report");
        }
        Report.of(analyse(simulate(Seed.of(1))))
                .withTitle("From single trials to a model comparison")
                .withNotice("These data are simulated. They code category and size, but not colour.")
                .writeFolder(Path.of(args[0]));
    }

    static Evaluation analyse(Patterns trials) {
        Rdms people = RdmEstimator.crossnobis()
                .withCondition("object")
                .withFold("run")
                .estimateEach(trials, "subject");

        Rdm category = Rdm.of("category", LABELS, (i, j) -> category(i) == category(j) ? 0 : 1);
        Rdm size = Rdm.of("size", LABELS, (i, j) -> Math.pow(size(i) - size(j), 2));
        Rdm colour = Rdm.categorical(
                "colour",
                LABELS,
                IntStream.range(0, OBJECTS)
                        .mapToObj(i -> i % 2 == 0 ? "red" : "blue")
                        .toList());

        // The weighted model is fitted, so all models are scored on subjects and objects that the fit did not see.
        List<RdmModel> models = List.of(
                RdmModel.fixed(category),
                RdmModel.fixed(size),
                RdmModel.fixed(colour),
                RdmModel.weighted("category and size", List.of(category, size)));
        return Evaluator.of(RdmComparator.CORR)
                .withBootstrap(500, Resampling.DUAL, Seed.of(2))
                .evaluateModels(models, people);
    }

    static Patterns simulate(Seed seed) {
        List<Patterns> runs = new ArrayList<>();
        for (int subject = 1; subject <= SUBJECTS; subject++) {
            ContinuousSampler normal =
                    ZigguratSampler.NormalizedGaussian.of(seed.derive(subject).generator());
            double[][] ofCategory = CATEGORIES.stream()
                    .map(name -> normal.samples(VOXELS).toArray())
                    .toArray(double[][]::new);
            double[] ofSize = normal.samples(VOXELS).toArray();
            for (int run = 1; run <= RUNS; run++) {
                double[][] responses = new double[OBJECTS][VOXELS];
                for (int i = 0; i < OBJECTS; i++) {
                    int object = i;
                    Arrays.setAll(
                            responses[i],
                            voxel -> ofCategory[category(object)][voxel]
                                    + 1.4 * size(object) * ofSize[voxel]
                                    + 4 * normal.sample());
                }
                runs.add(Patterns.of(Labels.positional(OBJECTS), responses)
                        .withDescriptor("object", LABELS.asList())
                        .withDescriptor("run", Integer.toString(run))
                        .withDescriptor("subject", "s" + subject));
            }
        }
        return Patterns.concat(runs);
    }

    private static int category(int object) {
        return object * CATEGORIES.size() / OBJECTS;
    }

    private static double size(int object) {
        return object % 3 / 2.0;
    }
}
