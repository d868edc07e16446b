package org.cog4j.nd4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Supplier;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.opple.OppleDesign;
import org.cog4j.models.opple.OppleTrainer;
import org.cog4j.stimuli.room.Rooms;
import org.junit.jupiter.api.Test;

/** Here OPPLE splats by composed operations and has no shards, unlike on the {@code cpu} backend. */
class Nd4jOppleTest {
    @Test
    void bothStagesTrainAsOnTheCpuBackend() {
        OppleDesign tiny = new OppleDesign(16, 2, 2, List.of(4, 8), List.of(4, 8), 8, 8, 8, List.of(4, 8));
        Rooms rooms = Rooms.of(16, Seed.of(1)).withImageSize(16);
        Clip clip = rooms.clips().get(0);
        OppleTrainer trainer = OppleTrainer.of(tiny).withSteps(4, 2);
        Opple expected = on("cpu", () -> trainer.train(rooms.clips()));
        Opple actual = on("nd4j", () -> trainer.train(rooms.clips()));
        Opple early = on("cpu", () -> trainer.withSteps(1, 1).train(rooms.clips()));

        double learnt = difference(
                expected.infer(clip.frames().get(1)), early.infer(clip.frames().get(1)));
        assertThat(difference(
                        expected.infer(clip.frames().get(1)),
                        actual.infer(clip.frames().get(1))))
                .isLessThan(learnt / 20);
        byte[] predicted = expected.predict(clip).toBytes();
        byte[] onNd4j = actual.predict(clip).toBytes();
        for (int i = 0; i < predicted.length; i++) {
            assertThat(onNd4j[i] & 0xff).isCloseTo(predicted[i] & 0xff, within(1));
        }
    }

    private static double difference(Layout one, Layout other) {
        float[] first = one.depth().toArray();
        float[] second = other.depth().toArray();
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += Math.abs(first[i] - second[i]);
        }
        return sum;
    }

    private static Opple on(String backend, Supplier<Opple> training) {
        try (Scope scope = Scope.on(Backends.named(backend))) {
            return training.get();
        }
    }
}
