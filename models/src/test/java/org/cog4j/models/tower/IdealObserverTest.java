package org.cog4j.models.tower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.models.readout.ReadoutTrainer;
import org.cog4j.models.readout.Targets;
import org.cog4j.stimuli.tower.Jitter;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IdealObserverTest {
    private static final Towers TRAINING = Towers.of(400, Seed.of(1)).withSizes(4);
    private static final Towers TEST = TRAINING.withSeed(Seed.of(2));

    @TempDir
    Path folder;

    /** Holds the positions linearly, but mixed. */
    private static Patterns features(Towers towers) {
        Patterns.Builder features = Patterns.builder(towers.labels());
        for (Tower tower : towers.asList()) {
            features.add(tower.blocks().stream()
                    .flatMapToDouble(
                            block -> DoubleStream.of(3 * block.x() + block.depth(), block.x() - block.depth() + 7))
                    .toArray());
        }
        return features.build();
    }

    private static double accuracy(IdealObserver observer, Towers towers) {
        Patterns answers = observer.predict(features(towers));
        return IntStream.range(0, towers.size())
                .mapToDouble(i -> (answers.get(i, 0) == 1) == towers.get(i).falls() ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(names = {"SIDEWAYS", "DEPTH"})
    void featuresThatHoldThePositionsGiveTheTruth(Jitter jitter) {
        Towers training = TRAINING.withJitter(jitter);
        Towers test = TEST.withJitter(jitter);
        IdealObserver observer =
                IdealObserver.fit(features(training), training, ReadoutTrainer.leastAbsoluteDeviations());
        List<Tower> decoded = observer.decode(features(test));
        for (int i = 0; i < test.size(); i++) {
            assertThat(decoded.get(i).margin()).isCloseTo(test.get(i).margin() / 0.4, within(0.01));
        }
        assertThat(accuracy(observer, test)).isGreaterThan(0.99);

        observer.write(folder.resolve("observer.safetensors"));
        assertThat(IdealObserver.read(folder.resolve("observer.safetensors")).decode(features(test)))
                .isEqualTo(decoded);
    }

    @Test
    void thePapersReadoutLearnsThemToo() {
        Towers training = TRAINING.withSizes(2).withCount(100);
        assertThat(accuracy(IdealObserver.fit(features(training), training, Seed.of(3)), TEST.withSizes(2)))
                .isGreaterThan(0.95);
    }

    @Test
    void otherTowersFeaturesTeachNothing() {
        Patterns unrelated = features(TRAINING.withSeed(Seed.of(4)));
        assertThat(accuracy(IdealObserver.fit(unrelated, TRAINING, ReadoutTrainer.ridge()), TEST))
                .isLessThan(0.6);
    }

    @Test
    void aReadoutOfSomethingElseIsRefused() {
        Path file = folder.resolve("margins.safetensors");
        ReadoutTrainer.ridge()
                .train(features(TRAINING), Targets.values(TRAINING.measure(Tower::margin)))
                .write(file);
        assertThatThrownBy(() -> IdealObserver.read(file)).hasMessageContainingAll("margins", "not of the positions");
    }

    @Test
    void towersThatPositionsDoNotDescribeAreRefused() {
        Patterns features = features(TRAINING);
        assertThatThrownBy(() -> IdealObserver.fit(features, TRAINING.withSizes(3, 4), Seed.of(0)))
                .hasMessageContaining("one size, not [3, 4]");
        assertThatThrownBy(() -> IdealObserver.fit(features, TRAINING.withJitter(Jitter.DEPTH_AND_TURN), Seed.of(0)))
                .hasMessageContaining("turned");
    }
}
