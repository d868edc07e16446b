package org.cog4j.cli;

import java.util.Optional;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.export.TrialDesign;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Variation;
import org.cog4j.stimuli.tower.Viewpoint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "towers",
        description = "Towers of cubes, of which half fall at every size.",
        footer = "  cog4j stimuli towers --count 100 --image-size 512 --masks 10 --participants 20 --out experiment")
final class TowerStimuliCommand extends Subcommand {
    @Option(names = "--count", required = true, paramLabel = "N", description = "The number of towers.")
    int count;

    @Mixin
    ExportOption out;

    @Option(
            names = "--sizes",
            split = ",",
            arity = "1..*",
            paramLabel = "N,...",
            hideParamSyntax = true,
            description = "The numbers of blocks. Default: 2,3,4,5,6.")
    int[] sizes = {};

    @Option(
            names = "--set",
            paramLabel = "VIEW",
            converter = Viewpoints.class,
            description = "The viewpoint: direct (the default), perspective or snapshot.")
    Viewpoint viewpoint = Viewpoint.DIRECT;

    @Option(
            names = "--vary",
            split = ",",
            arity = "1..*",
            paramLabel = "WHAT,...",
            hideParamSyntax = true,
            converter = Variations.class,
            description = "Any of colour, texture, light and background. Default: none.")
    Variation[] variations = {};

    @Option(
            names = "--jitter",
            paramLabel = "HOW",
            converter = Jitters.class,
            description = "How blocks are displaced: sideways (the default), depth or depth-and-turn.")
    Jitter jitter = Jitter.SIDEWAYS;

    @Option(names = "--image-size", paramLabel = "N", description = "Pixels a side. Default: 224.")
    int imageSize = 224;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the towers and the trials' order. Default: 0.")
    long seed;

    @Option(names = "--masks", paramLabel = "N", description = "Add N walls of blocks, to show after a brief view.")
    int masks;

    @Option(names = "--geometry", description = "Add depth, normals and object masks as .npy files.")
    boolean geometry;

    @Mixin
    TrialListOptions trials;

    @Option(names = "--one-size-each", description = "Show each participant towers of one size, as the paper did.")
    boolean oneSizeEach;

    @Override
    Output run(Progress progress) {

        Optional<TrialDesign> design =
                trials.design(Seed.of(seed).derive("trials")).map(all -> oneSizeEach ? all.withOneLevelEach() : all);
        Towers towers = towers();
        Export export = Export.of(towers).withSettings(out.settings()).withProgress(progress);
        export = masks == 0 ? export : export.withMasks(towers.masks(masks));
        export = geometry ? export.withGeometry() : export;
        design.map(export::withTrials).orElse(export).write(out.folder);
        Output output = out.output(count)
                .line("Saved " + count + (count == 1 ? " tower" : " towers") + " and the ground truth to "
                        + out.folder);
        return design.isEmpty()
                ? output
                : output.line("Trial lists for PsychoPy and jsPsych are in " + out.folder.resolve("trials"));
    }

    private Towers towers() {
        Towers towers = Towers.of(count, Seed.of(seed))
                .withViewpoint(viewpoint)
                .withVariation(variations)
                .withJitter(jitter)
                .withImageSize(imageSize);
        return sizes.length == 0 ? towers : towers.withSizes(sizes);
    }

    static final class Viewpoints extends Choices<Viewpoint> {
        Viewpoints() {
            super(Viewpoint.class);
        }
    }

    static final class Variations extends Choices<Variation> {
        Variations() {
            super(Variation.class);
        }
    }

    static final class Jitters extends Choices<Jitter> {
        Jitters() {
            super(Jitter.class);
        }
    }
}
