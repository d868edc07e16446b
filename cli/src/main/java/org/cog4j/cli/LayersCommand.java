package org.cog4j.cli;

import org.cog4j.core.tensor.Backends;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "layers",
        description = "List the layers of a network.",
        footer = "  cog4j layers --model facebook/dinov2-small")
final class LayersCommand extends Subcommand {
    @Option(names = "--model", required = true, paramLabel = "NAME", description = Networks.HELP)
    String modelName;

    @Override
    Output run(Progress progress) {
        VisionModel model = Networks.load(modelName, Backends.cpu(), progress);
        Output output = new Output()
                .field("layers", model.layers())
                .field("mainLayers", model.mainLayers())
                .field("pooledLayer", model.pooledLayer());
        model.layers().forEach(output::line);
        return output.line("")
                .line("Compared by default: " + String.join(", ", model.mainLayers()))
                .line("Features by default: " + model.pooledLayer());
    }
}
