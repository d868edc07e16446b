package org.cog4j.metrics.behaviour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

class BlendTest {
    private static double[] noise(long seed) {
        return Seed.of(seed).generator().doubles(96).toArray();
    }

    @Test
    void aPlantedWeightIsFound() {
        double[] first = noise(1);
        double[] second = noise(2);
        double[] target = IntStream.range(0, 96)
                .mapToDouble(i -> 14 * first[i] + 35 * second[i])
                .toArray();
        Blend blend = Blend.of(first, second, target);
        assertThat(blend.weight()).isCloseTo(14 / 49.0, within(1e-12));
        assertThat(Vectors.correlation(blend.heldOut(), target)).isCloseTo(1, within(1e-12));
    }

    @Test
    void aStimulussOwnTargetDoesNotMoveItsPrediction() {
        double[] target = noise(3);
        double before = Blend.of(noise(1), noise(2), target).heldOut()[5];
        target[5] = 1000;
        assertThat(Blend.of(noise(1), noise(2), target).heldOut()[5]).isEqualTo(before);
    }

    @Test
    void noiseGainsNothingFromTheChoiceOfWeight() {
        double heldOut = 0;
        for (int i = 0; i < 40; i++) {
            Blend blend = Blend.of(noise(3L * i), noise(3L * i + 1), noise(3L * i + 2));
            heldOut += Vectors.correlation(blend.heldOut(), noise(3L * i + 2)) / 40;
        }
        assertThat(heldOut).isLessThan(0.04);
    }
}
