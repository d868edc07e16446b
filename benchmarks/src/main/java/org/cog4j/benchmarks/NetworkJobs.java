package org.cog4j.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.image.Images;
import org.cog4j.models.vision.VisionModel;

/** Times the pooled features of a folder of images, the first argument, for each network that follows it. */
public final class NetworkJobs {
    private static final List<String> NETWORKS = List.of(
            "timm/resnet50.a1_in1k", "timm/vgg16.tv_in1k", "google/vit-base-patch16-224", "facebook/dinov2-small");

    private NetworkJobs() {}

    public static void main(String[] args) {
        Images images = Images.read(Path.of(args[0]));
        Stopwatch.print(Stream.of(args)
                .skip(1)
                .map(VisionModel::pretrained)
                .mapToDouble(model -> Stopwatch.median(2, () -> model.features(images)) / images.size())
                .toArray());
    }

    static Race race(Inputs inputs) throws IOException {
        List<String> arguments = Stream.concat(
                        Stream.of(inputs.images(16, 175, 175, "jpg").toString()), NETWORKS.stream())
                .toList();
        return new Race(
                "Image files to the features of larger networks, per image",
                NETWORKS,
                List.of(
                        Contestant.java("cog4j", List.of(Contestant.VECTOR), NetworkJobs.class, arguments.toArray()),
                        Contestant.python(
                                "PyTorch",
                                Stream.concat(Stream.of("torch_networks"), arguments.stream())
                                        .toArray())));
    }
}
