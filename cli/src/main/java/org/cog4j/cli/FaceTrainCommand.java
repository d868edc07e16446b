package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.EigTrainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "train",
        description = "Train the networks that invert a face model, on its own samples.",
        footer = "  cog4j faces train --face-model model2019_bfm.h5 --out basel")
final class FaceTrainCommand extends Subcommand {
    private static final String WEIGHTS = "eig.safetensors";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Write eig.safetensors and the checkpoints here. An interrupted run resumes from them.")
    Path out;

    @Mixin
    FaceModelOption faceModel;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Each presents 64 images. Default: 15625, which take two cores about a quarter of an hour.")
    int steps = 15_625;

    @Option(
            names = "--image-size",
            paramLabel = "N",
            description = "The attended image's pixels a side, a multiple of 32. Default: 96.")
    int side = 96;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the weights and the samples. Default: 0.")
    long seed;

    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        ResultFolder results = resultFolder(out);
        results.requireFree(List.of(WEIGHTS));
        try (Scope scope = Scope.on(option.backend())) {
            Eig eig = EigTrainer.of(faceModel.read())
                    .withSteps(steps)
                    .withImageSize(side)
                    .withSeed(Seed.of(seed))
                    .withCheckpoints(out.resolve("checkpoints"))
                    .withProgress(progress)
                    .train();
            results.write(Map.of(WEIGHTS, eig::write));
        }
        Path file = out.resolve(WEIGHTS);
        return new Output().field("weights", file.toString()).line("Saved the networks to " + file);
    }
}
