package org.cog4j.models.slots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layout.DepthMap;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.stimuli.room.Rooms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SlotModelTest {
    private static final Images PLAIN =
            Rooms.of(4, Seed.of(1)).withoutTextures().withImageSize(16).images();

    @ParameterizedTest
    @EnumSource
    void masksShareEachPixelOutAndEveryParameterHasAGradient(SlotMethod method) {
        Decomposer network = method.build(16, 3, Seed.of(2));
        Decomposer.Parts parts = network.explain(Tensor.uniform(Seed.of(3), 2, 16, 16, 3), Pass.training(Seed.of(4)));
        assertThat(parts.masks().sum(1).toArray())
                .containsExactly(Tensor.full(1, 512).toArray(), within(1e-5f));
        Gradients gradients = parts.loss().gradients();
        assertThat(network.parameters())
                .allSatisfy((name, parameter) ->
                        assertThat(gradients.of(parameter)).as(name).isPresent());
    }

    @ParameterizedTest
    @EnumSource
    void trainingRedrawsImagesBetterAndIsSavedWhole(SlotMethod method, @TempDir Path folder) {
        SlotTrainer trainer = SlotTrainer.of(method).withImageSize(16).withSlots(2);
        SlotModel model = trainer.withSteps(150).train(PLAIN);
        assertThat(error(model)).isLessThan(0.4 * error(trainer.withSteps(1).train(PLAIN)));

        model.write(folder.resolve("slots.safetensors"));
        SlotModel read = SlotModel.read(folder.resolve("slots.safetensors"));
        Image wide = PLAIN.get(0).resize(40, 24);
        assertThat(read.segment(wide)).isEqualTo(model.segment(wide));
        assertThat(read.segment(wide).height()).isEqualTo(24);
        assertThat(read.reconstruct(wide)).isEqualTo(model.reconstruct(wide));
    }

    @Test
    void anInterruptedRunResumesToTheSameModel(@TempDir Path folder) {
        SlotTrainer trainer =
                SlotTrainer.of(SlotMethod.MONET).withImageSize(16).withSlots(2).withSteps(4);
        SlotTrainer interrupted = trainer.withCheckpoints(folder).withProgress((task, done, total) -> {
            if (done == 2) {
                Thread.currentThread().interrupt();
            }
        });
        assertThatThrownBy(() -> interrupted.train(PLAIN)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        Images others = Images.of(PLAIN.labels(), i -> i == 3 ? PLAIN.get(i).mirrored() : PLAIN.get(i));
        assertThatThrownBy(() -> trainer.withCheckpoints(folder).train(others)).hasMessageContaining("on other images");
        List<Long> reported = new ArrayList<>();
        SlotModel resumed =
                trainer.withCheckpoints(folder).train(PLAIN).withProgress((task, done, total) -> reported.add(done));
        SlotModel unbroken = trainer.train(PLAIN);
        assertThat(resumed.reconstruct(PLAIN.get(0))).isEqualTo(unbroken.reconstruct(PLAIN.get(0)));
        assertThat(resumed.segment(PLAIN)).hasSize(4).endsWith(unbroken.segment(PLAIN.get(3)));
        assertThat(reported).containsExactly(4L);
    }

    @Test
    void opensFilesOfTheFirstVersion() {
        int colour = SlotModel.read(Path.of("src/test/resources/org/cog4j/models/slots/version-1.safetensors"))
                .reconstruct(Image.of(2, 1, new byte[] {(byte) 192, 100, 50, 0, 10, 90}))
                .pixel(3, 3);
        assertThat(new double[] {colour >> 16, (colour >> 8) & 0xff, colour & 0xff})
                .containsExactly(new double[] {0x7a, 0x79, 0x81}, within(1.0));
    }

    @Test
    void colourClustersGatherLikeColours() {
        Image image = Image.of(5, 1, new byte[] {120, 0, 0, 0, 120, 0, 110, 5, 0, 0, 0, 100, 5, 125, 5});
        int[] clusters = ColourClusters.of(image, 3).toArray();
        assertThat(List.of(clusters[0], clusters[1], clusters[3])).doesNotHaveDuplicates();
        assertThat(List.of(clusters[2], clusters[4])).containsExactly(clusters[0], clusters[1]);
    }

    @Test
    void theFixedLayoutIsExactWhereNothingButDepthChanges() {
        Segmentation masks = Segmentation.of(4, 2, new int[] {0, 0, 0, 0, 1, 1, 2, 2});
        List<Location> places = List.of(new Location(-1, 2, 0), new Location(1, 3, 0));
        List<Layout> truth = IntStream.of(1, 3)
                .mapToObj(depth ->
                        new Layout(masks, DepthMap.of(1, 1, new float[] {depth}).resize(4, 2), places))
                .toList();
        assertThat(FixedLayout.fit(truth))
                .isEqualTo(new Layout(masks, DepthMap.of(1, 1, new float[] {2}).resize(4, 2), places));
    }

    private static double error(SlotModel model) {
        double sum = 0;
        for (int image = 0; image < PLAIN.size(); image++) {
            byte[] given = PLAIN.get(image).toBytes();
            byte[] redrawn = model.reconstruct(PLAIN.get(image)).toBytes();
            for (int i = 0; i < given.length; i++) {
                sum += Math.pow((given[i] & 0xff) - (redrawn[i] & 0xff), 2);
            }
        }
        return sum;
    }
}
