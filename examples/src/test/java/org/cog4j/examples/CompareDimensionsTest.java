package org.cog4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.models.vision.VisionModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareDimensionsTest {
    @Test
    void findsTheColoursByWhichObserversSort(@TempDir Path out) {
        Labels labels =
                Labels.of(IntStream.range(0, 24).mapToObj(i -> "patch" + i).toList());
        double[][] colours = new double[24][3];
        IntStream.range(0, 24).forEach(i -> colours[i][i % 3] = 1.5);
        Embedding truth = Embedding.of(labels, colours);
        Images images = Images.of(labels, i -> {
            byte[] rgb = new byte[3];
            rgb[i % 3] = (byte) (255 - 4 * i);
            return Image.of(1, 1, rgb);
        });
        Path report = CompareDimensions.run(
                VisionModel.read(Path.of("../models/src/test/resources/resnets/basic")),
                images,
                TripletSampler.SOFTMAX.sample(truth.weights(), 3000, Seed.of(2)),
                out);
        assertThat(DimensionMatching.of(truth, Embedding.read(out.resolve("people.csv")))
                        .medianR())
                .isGreaterThan(0.9);
        assertThat(report).content().contains("Single choices", "Grad-CAM");
    }
}
