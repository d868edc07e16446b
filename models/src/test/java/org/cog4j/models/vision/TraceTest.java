package org.cog4j.models.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;

class TraceTest {
    private static final VisionModel RESNET = VisionModel.read(Path.of("src/test/resources/resnets/basic"));

    @Test
    void tracedLayersAreTheFeatures() {
        VisionModel model = RESNET.withGrid(2);
        Images images = Pictures.of(1, 30, 25);
        try (Scope scope = Scope.on(model.backend())) {
            model.trace(model.pixels(images), model.layers()).forEach((layer, activations) -> {
                Tensor row = model.flatten(activations);
                Agreement.assertAgrees(
                        model.features(images, layer).row(0), new FloatArray(row.shape(), row.toArray()), 1e-4, layer);
            });
        }
    }

    @Test
    void aGradientReachesEveryEarlierLayer() {
        try (Scope scope = Scope.on(RESNET.backend())) {
            Tensor pixels = RESNET.pixels(Pictures.of(2, 18, 14));
            for (String layer : RESNET.layers()) {
                Map<String, Tensor> traced = RESNET.trace(pixels, List.of(layer, "fc"));
                Tensor gradient = traced.get("fc").square().sum().gradients().of(traced.get(layer));
                assertThat(gradient.shape()).isEqualTo(traced.get(layer).shape());
                assertThat(gradient.abs().sum().item()).as(layer).isPositive();
            }
        }
    }

    @Test
    void theGradientForPixelsOfAnotherSizePredictsASmallChange() {
        try (Scope scope = Scope.on(RESNET.backend())) {
            Tensor pixels = Tensor.uniform(Seed.of(1), 1, 11, 29, 3).tracked();
            Tensor gradient = score(pixels).gradients().of(pixels);
            Tensor step = gradient.times(0.005f / gradient.square().sum().sqrt().item());
            float change =
                    score(pixels.plus(step)).item() - score(pixels.minus(step)).item();
            assertThat(change / 2).isCloseTo(gradient.times(step).sum().item(), withinPercentage(10));
        }
    }

    @Test
    void resizesPixelsAsImagesAreResized() {
        Images images = Pictures.of(1, 12, 9);
        try (Scope scope = Scope.on(RESNET.backend())) {
            Tensor resized = RESNET.withImageSize(9, 12).pixels(images).resize(18, 14);
            assertThat(resized.minus(RESNET.pixels(images)).abs().mean().item()).isLessThan(1f / 255);
        }
    }

    @Test
    void refusesPixelsWithChannelsFirst() {
        assertThatThrownBy(() -> RESNET.trace(Tensor.zeros(1, 3, 18, 14), List.of("fc")))
                .hasMessageContaining("[batch, height, width, 3]");
    }

    private static Tensor score(Tensor pixels) {
        return RESNET.trace(pixels, List.of("layer2")).get("layer2").sum();
    }
}
