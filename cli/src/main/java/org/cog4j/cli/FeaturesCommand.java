package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.cog4j.core.data.PatternWriter;
import org.cog4j.core.image.Images;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "features",
        description = "Save one layer's features for each image.",
        footer = "  cog4j features --images stimuli --model timm/resnet18.a1_in1k --layer layer4 --out layer4.npz")
final class FeaturesCommand extends Subcommand {
    @Option(names = "--images", required = true, paramLabel = "DIR", description = "A folder of JPEG and PNG files.")
    Path folder;

    @Option(names = "--model", required = true, paramLabel = "NAME", description = Networks.HELP)
    String modelName;

    @Option(
            names = "--layer",
            paramLabel = "L",
            description = "One of those that 'cog4j layers' lists. Default: the classifier's input.")
    @Nullable
    String layerName;

    @Option(
            names = "--grid",
            paramLabel = "N",
            description = "Average each channel over N × N regions of the image. Default: keep every unit.")
    int grid = Integer.MAX_VALUE;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file, with a row for each image.")
    Path out;

    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        Images images = Images.read(folder);
        VisionModel model = Networks.load(modelName, option.backend(), progress).withGrid(grid);
        String layer = Objects.requireNonNullElse(layerName, model.pooledLayer());
        int channels =
                PatternWriter.write(out, images.labels(), file -> model.streamFeatures(images, layer, file::add));
        return new Output()
                .field("labels", images.labels().asList())
                .field("shape", List.of(images.size(), channels))
                .field("layer", layer)
                .line("Saved " + images.size() + " × " + channels + " features of " + layer + " to " + out);
    }
}
