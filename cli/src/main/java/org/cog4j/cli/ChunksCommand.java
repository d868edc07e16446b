package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.chunks.OwnAnalysis;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.HumanChoices;
import org.cog4j.models.chunk.Learner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "chunks",
        description = "Learn chunks from scenes of shapes, and judge two-choice test trials.",
        footer = "  cog4j chunks --scenes scenes.csv --tests tests.csv --answers data --out chunks")
final class ChunksCommand extends Subcommand {
    enum Kind {
        FREQUENCY,
        JOINT,
        CONDITIONAL,
        ASSOCIATIVE,
        CHUNK
    }

    @Option(
            names = "--scenes",
            required = true,
            paramLabel = "FILE",
            description = "A table with the columns scene, shape, row and column.")
    Path scenesFile;

    @Option(
            names = "--tests",
            required = true,
            paramLabel = "FILE",
            description = "A table with trial, item (target or foil), shape, row, column and perhaps test.")
    Path testsFile;

    @Option(
            names = "--learner",
            paramLabel = "L",
            converter = Kinds.class,
            description = "chunk (the default), associative, conditional, joint or frequency.")
    Kind kind = Kind.CHUNK;

    @Option(names = "--out", paramLabel = "DIR", description = "Write report.html, its figures and tables here.")
    @Nullable
    Path out;

    @Option(
            names = "--exposures",
            split = ",",
            paramLabel = "N,...",
            hideParamSyntax = true,
            description = "Also test after the first N scenes, for a learning curve.")
    List<Integer> exposures = List.of();

    @Option(names = "--bias", paramLabel = "B", description = "The log odds of a shape without a chunk. Default: -1.")
    double bias = ChunkLearner.DEFAULT.bias();

    @Option(
            names = "--scatter",
            paramLabel = "S",
            description = "A shape's deviation in its chunk, in cells. Default: 0.5.")
    double scatter = ChunkLearner.DEFAULT.shapeDeviation();

    @Option(names = "--chains", paramLabel = "N", description = "The sampler's chains. Default: 4.")
    @Nullable
    Integer chains;

    @Option(names = "--steps", paramLabel = "N", description = "Each chain's steps for each shape. Default: 2000.")
    @Nullable
    Integer steps;

    @Option(names = "--seed", paramLabel = "N", description = "The sampler's seed. Default: 0.")
    long seed;

    @Option(
            names = "--answers",
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "People's answers, such as participant, trial and correct. Fits and compares all five learners.")
    List<Path> answerFiles = List.of();

    @Mixin
    TrialColumnOptions columns;

    @Override
    Output run(Progress progress) {
        ResultFolder results = out == null ? null : reportFolder(out);
        ChunkLearner chunks =
                ChunkLearner.DEFAULT.withBias(bias).withShapeDeviation(scatter).withProgress(progress);
        chunks = chains == null ? chunks : chunks.withChains(chains);
        List<Learner> all = Learner.all(steps == null ? chunks : chunks.withStepsPerShape(steps));
        Learner learner = all.stream()
                .filter(one -> one.title().equalsIgnoreCase(kind.name()))
                .findFirst()
                .orElseThrow();
        ShapeScenes scenes = ShapeScenes.read(scenesFile);
        TestTrials tests = TestTrials.read(testsFile, scenes);
        Optional<Trials> answers = answerFiles.isEmpty() ? Optional.empty() : Optional.of(answers(tests));
        OwnAnalysis analysis = OwnAnalysis.of(
                scenes,
                tests,
                learner,
                all,
                answers.map(trials -> HumanChoices.of(trials, tests)),
                exposures,
                Seed.of(seed));
        Output output = ChunksOutput.of(analysis);
        answers.ifPresent(trials -> output.field("notes", trials.notes()).line(String.join("\n", trials.notes())));
        if (results == null) {
            return output;
        }
        Path page = analysis.write(results, Seed.of(seed));
        return output.field("report", page.toString()).line("Report: " + page);
    }

    private Trials answers(TestTrials tests) {
        TrialReadOptions options = tests.optionsFor(answerFiles.get(0), columns.readOptions());
        options = columns.stimulus == null ? options : options.withStimulus(columns.stimulus);
        if (columns.response != null) {
            return Trials.read(answerFiles, options.withResponse(columns.response));
        }
        try {
            return Trials.read(answerFiles, options);
        } catch (InvalidInputException e) {
            if (!String.valueOf(e.getMessage()).contains("counterbalanced")) {
                throw e;
            }
            throw new InvalidInputException(
                    e.getMessage()
                            + ". If the target changed sides, name a column that marks the right answers with --response",
                    e);
        }
    }

    static final class Kinds extends Choices<Kind> {
        Kinds() {
            super(Kind.class);
        }
    }
}
