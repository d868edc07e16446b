package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.models.opple.OppleDesign;
import org.cog4j.models.opple.OppleTrainer;
import org.cog4j.stimuli.room.Rooms;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = "Train OPPLE on frames and the camera's own motion.",
        footer = "  cog4j objects train --frames my-frames --out trained")
final class ObjectTrainCommand extends Subcommand {
    private static final String WEIGHTS = "opple.safetensors";

    /** As in the study, whose model this command gives by default. */
    private static final int ROOMS = 90_000;

    enum Size {
        SMALL,
        STANDARD,
        PAPER
    }

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Write opple.safetensors and the checkpoints here. An interrupted run resumes from them.")
    Path out;

    @Option(
            names = "--frames",
            paramLabel = "DIR",
            description = "A folder with frames.csv, as 'stimuli rooms' writes it. Default: generated rooms.")
    @Nullable
    Path frames;

    @Option(
            names = "--size",
            paramLabel = "S",
            converter = Sizes.class,
            description = "small (the scaffold alone, 32 pixels), standard (64) or paper (128). Default: standard.")
    Size size = Size.STANDARD;

    @Option(names = "--slots", paramLabel = "N", description = "The most objects to find. Default: 3, or 2 if small.")
    @Nullable
    Integer slots;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "The first stage's steps; the second takes half as many. Default: 6000.")
    int steps = 6000;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the weights and the rooms. Default: 0.")
    long seed;

    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        OppleDesign design = switch (size) {
            case SMALL -> OppleDesign.SMALL;
            case STANDARD -> OppleDesign.STANDARD;
            case PAPER -> OppleDesign.PAPER;
        };
        OppleTrainer trainer = OppleTrainer.of(slots == null ? design : design.withSlots(slots))
                .withSteps(steps, Math.max(1, steps / 2))
                .withSeed(Seed.of(seed))
                .withCheckpoints(out.resolve("checkpoints"))
                .withProgress(progress);
        Clips clips = frames != null
                ? Clips.read(frames)
                : Rooms.of(ROOMS, Seed.of(seed).derive("rooms"))
                        .withImageSize(design.imageSize())
                        .withObjects(1, Math.min(Rooms.MAX_OBJECTS, slots == null ? design.slots() : slots))
                        .clips();
        ResultFolder results = resultFolder(out);
        results.requireFree(List.of(WEIGHTS));
        try (Scope scope = Scope.on(option.backend())) {
            results.write(Map.of(WEIGHTS, trainer.train(clips)::write));
        }
        Path file = out.resolve(WEIGHTS);
        return new Output().field("weights", file.toString()).line("Saved the networks to " + file);
    }

    static final class Sizes extends Choices<Size> {
        Sizes() {
            super(Size.class);
        }
    }
}
