package org.cog4j.models.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;

class GridTest {
    @Test
    void regionsOverlapAsInPyTorchsAdaptivePooling() {
        float[] counting = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
        Tensor map = Tensor.of(counting, 1, 1, 3, 5);
        assertThat(new Grid(2).average(map).toArray())
                .containsExactly(new float[] {3.5f, 5.5f, 8.5f, 10.5f}, within(1e-5f));
        assertThat(new Grid(4).average(map).toArray())
                .containsExactly(
                        new float[] {0.5f, 1.5f, 2.5f, 3.5f, 5.5f, 6.5f, 7.5f, 8.5f, 10.5f, 11.5f, 12.5f, 13.5f},
                        within(1e-5f));
        assertThatThrownBy(() -> new Grid(0)).hasMessageContaining("grid");
    }

    @Test
    void oneCellOfTheLastStageIsThePooledLayer() {
        VisionModel model =
                VisionModel.read(Path.of("src/test/resources/resnets/basic")).withImageSize(96);
        Images images = Pictures.of(3, 96, 96);
        List<Patterns> both = model.withGrid(1).features(images, List.of("layer4", "global_pool"));
        assertThat(both.get(0).row(2)).containsExactly(both.get(1).row(2), within(1e-4));
        assertThat(model.withGrid(2).features(images, "layer4").columns())
                .isEqualTo(4 * both.get(1).columns());
    }
}
