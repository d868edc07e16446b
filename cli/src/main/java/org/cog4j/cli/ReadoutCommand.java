package org.cog4j.cli;

import static org.cog4j.cli.InputFiles.blaming;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.data.Descriptor;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.models.readout.LinearTrainer;
import org.cog4j.models.readout.MultilayerTrainer;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "readout",
        description = "Learn to decode a target from features, and predict it for other items.",
        footer = "  cog4j readout --train train.csv --target falls --test test.csv --out predictions.csv")
final class ReadoutCommand extends Subcommand {
    private static final int NAMES_SHOWN = 12;

    enum Method {
        LOGISTIC,
        RIDGE,
        LAD,
        MULTILAYER,
        MULTILAYER_LAD;

        static final class Names extends Choices<Method> {
            Names() {
                super(Method.class);
            }
        }
    }

    @Option(names = "--train", required = true, paramLabel = "FILE", description = "A row of features per item.")
    Path trainFile;

    @Option(
            names = "--target",
            required = true,
            paramLabel = "COLUMN",
            description = "What to predict: 0/1, true/false, class names or numbers. Repeat it for several numbers.")
    List<String> names;

    @Option(
            names = "--test",
            required = true,
            paramLabel = "FILE",
            description = "The items to predict. If they have the target, they are scored too.")
    Path testFile;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The table of predictions.")
    Path out;

    @Option(
            names = "--train-targets",
            paramLabel = "FILE",
            description = "Look up the training items' targets here, by label.")
    @Nullable
    Path trainTargets;

    @Option(
            names = "--test-targets",
            paramLabel = "FILE",
            description = "Look up the test items' targets here, by label.")
    @Nullable
    Path testTargets;

    @Option(
            names = "--method",
            paramLabel = "M",
            converter = Method.Names.class,
            description = "logistic, ridge, lad (least absolute deviations), multilayer or multilayer-lad."
                    + " Default: logistic for classes, ridge for numbers.")
    @Nullable
    Method method;

    @Option(
            names = "--classes",
            description = "The target's whole numbers stand for classes, and its fractions for probabilities.")
    boolean classes;

    @Option(
            names = "--positive",
            paramLabel = "CLASS",
            description = "Of two classes, the one whose probability is saved. Default: the later in sorted order.")
    @Nullable
    String positive;

    @Option(
            names = "--ignore",
            paramLabel = "COLUMN",
            description = "A column of numbers that is no feature. Repeatable.")
    List<String> ignored = new ArrayList<>();

    @Option(
            names = "--penalty",
            paramLabel = "X",
            description =
                    "The penalty, or a multilayer readout's weight decay. Default: chosen on held-out training items.")
    @Nullable
    Double penalty;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Seeds the held-out items and any initial weights. Default: 0.")
    long seed;

    @Mixin
    LabelOption label;

    @Mixin
    BackendOption backend;

    @Override
    Output run(Progress progress) {
        ReadoutData train = ReadoutData.read(trainFile, trainTargets, names, ignored, label.readOptions());
        ReadoutData test = ReadoutData.read(testFile, testTargets, names, ignored, label.readOptions());
        InputFiles.refuseToOverwrite(Stream.of(trainFile, testFile, train.targetFile(), test.targetFile()), out);
        requireColumns(train.features());
        Targets targets = blaming(train.targetFile(), () -> targets(train.targets()));
        Readout readout = fit(train.features(), targets, progress);
        PredictionTable table = blaming(testFile, () -> PredictionTable.of(readout, test.features()));
        Output output = describe(readout, train.features());
        score(readout, test, output);
        table.write(out);
        boolean byPosition = train.byPosition() || test.byPosition();
        if (byPosition) {
            output.line("Targets were matched to features by position, since one side has no labels.");
        }
        return output.field("count", test.features().rows())
                .field("matchedBy", byPosition ? "position" : "label")
                .line("Wrote " + test.features().rows() + " predictions to " + out);
    }

    private void requireColumns(Patterns features) {
        for (String name : Stream.concat(trainTargets == null ? names.stream() : Stream.of(), ignored.stream())
                .toList()) {
            if (Descriptor.find(features, name).isEmpty()) {
                List<String> present = Stream.concat(
                                features.descriptors().keySet().stream(), features.channelNames().stream())
                        .toList();
                throw InvalidInputException.in(
                        trainFile,
                        "it has no column '" + name + "'"
                                + (present.isEmpty() ? "" : " among " + list(present))
                                + (names.contains(name)
                                        ? "; if the targets are in another file, give it as --train-targets"
                                        : ""));
            }
        }
    }

    private Targets targets(List<Descriptor> columns) {
        boolean wantsClasses = classes || method == Method.LOGISTIC;
        if (wantsClasses && columns.size() > 1) {
            throw new InvalidInputException("classes come from one --target, not from " + columns.size());
        }
        Targets targets;
        if (wantsClasses) {
            targets = Targets.classes(columns.get(0));
        } else if (columns.size() == 1 && (method == null || method == Method.MULTILAYER)) {
            targets = Targets.of(columns.get(0));
        } else {
            targets = Targets.values(columns);
        }
        return positive == null ? targets : targets.withPositive(positive);
    }

    private Readout fit(Patterns features, Targets targets, Progress progress) {
        Method chosen =
                Objects.requireNonNullElse(method, targets.classes().isEmpty() ? Method.RIDGE : Method.LOGISTIC);
        MultilayerTrainer multilayer = ReadoutTrainer.multilayer().withProgress(progress);
        ReadoutTrainer trainer = switch (chosen) {
            case LOGISTIC -> penalized(ReadoutTrainer.logistic());
            case RIDGE -> penalized(ReadoutTrainer.ridge());
            case LAD -> penalized(ReadoutTrainer.leastAbsoluteDeviations());
            case MULTILAYER -> penalized(multilayer);
            case MULTILAYER_LAD -> penalized(multilayer.withLeastAbsoluteDeviations());
        };
        // Only a multilayer readout is worth starting a backend for.
        try (Scope scope = trainer instanceof MultilayerTrainer ? Scope.on(backend.backend()) : null) {
            return blaming(trainFile, () -> trainer.withSeed(Seed.of(seed)).train(features, targets));
        }
    }

    private ReadoutTrainer penalized(LinearTrainer trainer) {
        return penalty == null ? trainer : trainer.withPenalty(penalty);
    }

    private ReadoutTrainer penalized(MultilayerTrainer trainer) {
        return penalty == null ? trainer : trainer.withWeightDecay(penalty);
    }

    private Output describe(Readout readout, Patterns features) {
        List<String> aside = features.descriptors().keySet().stream()
                .filter(column -> names.stream().noneMatch(column::equalsIgnoreCase))
                .toList();
        Output output = new Output()
                .field("method", readout.settings().get("method"))
                .field("settings", readout.settings())
                .field("features", features.columns())
                .field("notFeatures", aside)
                .field("classes", readout.classes())
                .line("Learnt from " + features.rows() + " items and " + features.columns() + " features"
                        + (features.channelNames().isEmpty() ? "" : ": " + list(features.channelNames()))
                        + (aside.isEmpty() ? "" : "\nNot features: " + list(aside)))
                .line(readout.settings().entrySet().stream()
                        .map(setting -> setting.getKey() + " " + setting.getValue())
                        .collect(Collectors.joining(", ")));
        return readout.classes().size() == 2
                ? output.line("The probability is that of '" + readout.classes().get(1) + "'.")
                : output;
    }

    private void score(Readout readout, ReadoutData test, Output output) {
        int missing = test.targets().stream().mapToInt(Descriptor::missing).sum();
        if (test.targets().size() < names.size() || missing > 0) {
            if (missing > 0) {
                output.line("There is no score, since " + missing + " targets of the test items are missing.");
            }
        } else if (readout.classes().isEmpty()) {
            Targets truth = blaming(test.targetFile(), () -> Targets.values(test.targets()));
            add(output, "rSquared", "R²", readout.rSquared(test.features(), truth));
            add(output, "meanAbsoluteError", "Mean absolute error", readout.meanAbsoluteError(test.features(), truth));
        } else {
            Targets truth = blaming(
                    test.targetFile(), () -> Targets.classes(test.targets().get(0)));
            double accuracy = blaming(test.targetFile(), () -> readout.accuracy(test.features(), truth));
            if (Double.isNaN(accuracy)) {
                output.line("There is no score, since the test items' classes (" + list(truth.classes())
                        + ") are not those of training (" + list(readout.classes()) + ").");
            } else {
                add(output, "accuracy", "Accuracy", accuracy);
            }
        }
    }

    private static void add(Output output, String field, String title, double score) {
        output.field(field, Double.isNaN(score) ? null : score)
                .line(String.format(Locale.ROOT, "%s: %.4g", title, score));
    }

    private static String list(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(NAMES_SHOWN, names.size())))
                + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "");
    }
}
