package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.Grid;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.cog4j.stimuli.chunk.ShapeSet;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.export.TrialDesign;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "chunks",
        description = "Scenes of abstract shapes that come in chunks, with two-choice test trials.",
        footer = {
            "  cog4j stimuli chunks --design triplets --participants 24 --out experiment",
            "  cog4j stimuli chunks --inventory 'A B' 'C / D' 'E F / . G' 'H I J' --count 200 --out experiment"
        })
final class ChunkStimuliCommand extends Subcommand {
    @Mixin
    ExportOption out;

    @Option(names = "--count", paramLabel = "N", description = "The number of scenes. Default: the design's own.")
    @Nullable
    Integer count;

    @Option(
            names = "--design",
            paramLabel = "NAME",
            converter = Designs.class,
            description = "base (the default), frequency-balanced, triplets, quadruples, matched or lengyel-2019.")
    @Nullable
    PublishedDesign design;

    @Option(
            names = "--inventory",
            arity = "1..*",
            paramLabel = "CHUNK",
            description = "Chunks of your own. Spaces part the cells, a slash the rows, and a dot is an empty cell.")
    List<String> inventory = List.of();

    @Option(names = "--grid", paramLabel = "RxC", description = "The rows and columns for --inventory. Default: 5x5.")
    @Nullable
    String grid;

    @Option(names = "--per-scene", paramLabel = "N", description = "The chunks in a scene of --inventory. Default: 2.")
    @Nullable
    Integer perScene;

    @Option(names = "--scenes", paramLabel = "FILE", description = "Draw a table of scenes, as for the chunks command.")
    @Nullable
    Path scenesFile;

    @Option(names = "--tests", paramLabel = "FILE", description = "The test trials that go with --scenes.")
    @Nullable
    Path testsFile;

    @Option(names = "--image-size", paramLabel = "N", description = "Pixels a side. Default: 512.")
    int imageSize = 512;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the scenes, shapes and orders. Default: 0.")
    long seed;

    @Mixin
    TrialListOptions trials;

    @Override
    Output run(Progress progress) {
        Optional<TrialDesign> lists = trials.design(Seed.of(seed).derive("trials"));
        ChunkExperiment experiment = experiment();
        Export export = Export.of(experiment, ShapeSet.of(experiment.scenes(), Seed.of(seed)), imageSize)
                .withSettings(out.settings())
                .withProgress(progress);
        lists.map(export::withTrials).orElse(export).write(out.folder);
        Output output = out.output(experiment.scenes().size());
        ChunksOutput.addBalance(output, experiment.scenes(), experiment.tests())
                .line("\nSaved " + experiment.scenes() + " and the ground truth to " + out.folder);
        return lists.isEmpty()
                ? output
                : output.line("Each participant's pictures and lists for PsychoPy and jsPsych are in "
                        + out.folder.resolve("trials"));
    }

    private ChunkExperiment experiment() {
        if (Stream.of(design != null, !inventory.isEmpty(), scenesFile != null)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new InvalidInputException("give only one of --design, --inventory and --scenes");
        }
        if (inventory.isEmpty() && (grid != null || perScene != null)) {
            throw new InvalidInputException("--grid and --per-scene go with --inventory");
        }
        if ((scenesFile == null) != (testsFile == null)) {
            throw new InvalidInputException("--scenes and --tests go together");
        }
        if (scenesFile != null && testsFile != null) {
            ShapeScenes scenes = ShapeScenes.read(scenesFile);
            return ChunkExperiment.of(count == null ? scenes : scenes.first(count), TestTrials.read(testsFile, scenes));
        }
        ChunkDesign chosen = inventory.isEmpty()
                ? ChunkDesign.of(design == null ? PublishedDesign.BASE : design)
                : ChunkDesign.of(
                        inventory.stream().map(ChunkStimuliCommand::chunk).toList(),
                        grid(),
                        perScene == null ? 2 : perScene);
        return (count == null ? chosen : chosen.withScenes(count)).sample(Seed.of(seed));
    }

    private static Arrangement chunk(String sketch) {
        try {
            return Arrangement.parse(sketch);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("the chunk '" + sketch + "': " + e.getMessage(), e);
        }
    }

    private Grid grid() {
        Matcher sides = Pattern.compile("(\\d{1,4})(?:[xX×](\\d{1,4}))?").matcher(grid == null ? "5" : grid);
        if (!sides.matches()) {
            throw new InvalidInputException("--grid needs rows and columns, such as 5x5, not '" + grid + "'");
        }
        return new Grid(
                Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(sides.group(2) == null ? 1 : 2)));
    }

    static final class Designs extends Choices<PublishedDesign> {
        Designs() {
            super(PublishedDesign.class);
        }
    }
}
