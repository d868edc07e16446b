package org.cog4j.core.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.cog4j.core.conformance.Stripes;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
    private final Parameter weight = new Parameter(Tensor.full(1));
    private final Network scalar = () -> Map.of("w", weight);
    private final Trainer sgd = Trainer.of(Optimizer.sgd(0.1));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 13, 30})
    void anInterruptedRunResumesExactly(int step) {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(checkpoint());
        assertThatThrownBy(() -> new Stripes().train(trainer.withProgress(Stripes.interruptAt(step))))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertResumesExactly(trainer, step);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 5, 100})
    void gradientsAreCutTogetherToTheLimit(double limit) {
        Parameter other = new Parameter(Tensor.full(0));
        Network both = () -> Map.of("w", weight, "v", other);
        sgd.withGradientLimit(limit)
                .train(
                        both,
                        1,
                        (items, pass) ->
                                pass.use(weight).times(6).plus(pass.use(other).times(8)));
        double share = Math.min(1, limit / 10);
        assertThat((double) weight.value().item()).isCloseTo(1 - 0.6 * share, within(1e-6));
        assertThat((double) other.value().item()).isCloseTo(-0.8 * share, within(1e-6));
    }

    @Test
    void aCrashedRunResumesFromItsLastCheckpoint() {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(checkpoint(), Duration.ZERO);
        assertThatThrownBy(() -> new Stripes().train(trainer.withProgress((task, done, total) -> {
                    if (done == 12) {
                        throw new IllegalStateException("power cut");
                    }
                })))
                .hasMessage("power cut");
        assertResumesExactly(trainer, 11);
    }

    @Test
    void aStoredCheckpointOfFormatOneStillResumes() throws IOException {
        Files.copy(Path.of("src/test/resources/checkpoints/stripes-v1.safetensors"), checkpoint());
        List<Double> losses = new Stripes().train(Stripes.TRAINER.withCheckpointFile(checkpoint()));
        assertThat(losses.get(5)).isCloseTo(new Stripes().train(Stripes.TRAINER).get(5), within(1e-3));
    }

    @Test
    void anotherRunsCheckpointIsRefusedAndKept() throws IOException {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(checkpoint());
        new Stripes().train(trainer);
        byte[] saved = Files.readAllBytes(checkpoint());
        assertRefused(() -> new Stripes().train(trainer.withSeed(Seed.of(6))), "seed was 5, not 6");
        assertRefused(() -> new Stripes().train(trainer.withBatchSize(4)), "batch size was 8, not 4");
        assertRefused(() -> new Stripes().train(trainer.withSchedule(Schedule.constant())), "schedule");
        assertRefused(
                () -> trainer.train(scalar, 38, (items, pass) -> pass.use(weight)), "began with other parameters");
        assertThat(checkpoint()).hasBinaryContent(saved);
    }

    @Test
    void anEditedProgramDoesNotResumeTheOldRun() {
        Trainer trainer = sgd.withCheckpointFile(checkpoint());
        trainer.train(scalar, 1, (items, pass) -> pass.use(weight).square());
        weight.assign(Tensor.full(1));
        assertRefused(
                () -> trainer.train(scalar, 1, (items, pass) -> pass.use(weight).exp()), "(1.0, now 2.7");
        weight.assign(Tensor.full(-1));
        assertRefused(
                () -> trainer.train(scalar, 1, (items, pass) -> pass.use(weight).square()), "other parameters");
    }

    @Test
    void theInterruptedNetworkItselfCanGoOn() {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(checkpoint());
        Stripes stripes = new Stripes();
        assertThatThrownBy(() -> stripes.train(trainer.withProgress(Stripes.interruptAt(4))))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(stripes.train(trainer)).isEqualTo(new Stripes().train(Stripes.TRAINER));
        assertResumesExactly(trainer, 30);
    }

    @Test
    void theSameNetworkDoesNotGoOnWithAnotherObjective() {
        Trainer trainer = sgd.withCheckpointFile(checkpoint());
        trainer.train(scalar, 1, (items, pass) -> pass.use(weight).square());
        assertRefused(
                () -> trainer.train(scalar, 1, (items, pass) -> pass.use(weight).exp()), "the data have changed");
    }

    @Test
    void aSettingThatWasDroppedIsNoticed() {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(checkpoint());
        new Stripes().train(trainer.withGradientLimit(0.5));
        assertRefused(() -> new Stripes().train(trainer), "gradient limit was 0.5, not left unset");
    }

    @Test
    void aCheckpointWithoutAnyWorkGivesWayToAnotherRun() {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(checkpoint());
        assertRefused(() -> new Stripes().train(trainer.withOptimizer(Optimizer.sgd(1e38))), "learning rate");
        assertThat(new Stripes().train(trainer)).isEqualTo(new Stripes().train(Stripes.TRAINER));
    }

    @Test
    void aLayerHiddenInALambdaIsNotSilentlyLeftOut() {
        Layer hidden = Dense.of(2, 2, Seed.of(1));
        Layer network = Sequential.of(Dense.of(2, 2, Seed.of(2)), (x, pass) -> x.plus(hidden.forward(x, pass)));
        assertThatThrownBy(() -> sgd.train(
                        network,
                        1,
                        (items, pass) ->
                                network.forward(Tensor.zeros(1, 2), pass).sum()))
                .hasMessageContaining("does not list");
    }

    @Test
    void tensorsMadeInCallbacksAreTheCallersOwn() {
        List<Tensor> seen = new ArrayList<>();
        sgd.withEpochs(2)
                .withBatchSize(1)
                .withAfterEpoch(epoch -> seen.add(weight.value().plus(10f * epoch)))
                .train(scalar, 5, (items, pass) -> pass.use(weight));
        assertThat(Tensor.concatenate(seen.stream().map(x -> x.reshape(1)).toList(), 0)
                        .toArray())
                .containsExactly(new float[] {10.5f, 20}, within(1e-5f));
    }

    @Test
    void aFileThatIsNoCheckpointIsNotOverwritten() {
        new Safetensors(scalar.state(), Map.of()).write(checkpoint());
        assertRefused(
                () -> new Stripes().train(Stripes.TRAINER.withCheckpointFile(checkpoint())),
                "not a training checkpoint");
    }

    @Test
    void eachEpochTakesEveryItemOnceInANewOrder() {
        List<int[]> batches = new ArrayList<>();
        sgd.withEpochs(2).withBatchSize(8).train(scalar, 25, (items, pass) -> {
            batches.add(items);
            return pass.use(weight);
        });
        assertThat(batches.stream().map(items -> items.length)).containsExactly(8, 8, 9, 8, 8, 9);
        assertThat(batches.subList(3, 6).stream()
                        .flatMapToInt(Arrays::stream)
                        .sorted()
                        .toArray())
                .isEqualTo(IntStream.range(0, 25).toArray());
        assertThat(batches.get(3)).isNotEqualTo(batches.get(0));
    }

    @Test
    void reportsEachEpochsMeanLoss() {
        // The loss is w, which falls by 0.1 at each of 100 steps an epoch.
        List<Double> losses = sgd.withEpochs(2).withBatchSize(1).train(scalar, 100, (items, pass) -> pass.use(weight));
        assertThat(losses.get(0)).isCloseTo(1 - 4.95, within(1e-4));
        assertThat(losses.get(1)).isCloseTo(1 - 14.95, within(1e-4));
    }

    @Test
    void aSharedParameterIsUpdatedOnce() {
        sgd.train(() -> Map.of("a", weight, "b", weight), 1, (items, pass) -> pass.use(weight));
        assertThat(weight.value().item()).isEqualTo(0.9f);
    }

    @Test
    void divergenceIsAnErrorAndSpoilsNoCheckpoint() {
        Trainer trainer = Trainer.of(Optimizer.sgd(1e20)).withEpochs(9).withCheckpointFile(checkpoint(), Duration.ZERO);
        assertRefused(
                () -> trainer.train(scalar, 1, (items, pass) -> pass.use(weight).square()), "diverged");
        assertThat(Safetensors.read(checkpoint()).arrays().get("network.w").values()[0])
                .isFinite();
    }

    @Test
    void aFiniteLossWithANanGradientIsDivergenceToo() {
        Objective kink = (items, pass) -> pass.use(weight).plus(-1).square().sqrt();
        assertRefused(() -> sgd.withCheckpointFile(checkpoint()).train(scalar, 1, kink), "diverged");
        assertThat(Safetensors.read(checkpoint()).arrays().get("network.w").values())
                .containsExactly(1);
    }

    @Test
    void schedulesFollowTheirFormulas() {
        assertThat(Schedule.cosine().factor(0, 90)).isEqualTo(1);
        assertThat(Schedule.cosine().factor(30, 90)).isCloseTo(0.75, within(1e-12));
        assertThat(Schedule.stepwise(10, 0.5).factor(29, 90)).isEqualTo(0.25);
        assertThat(Schedule.constant().withWarmup(4).factor(0, 90)).isEqualTo(0.25);
        assertThat(Schedule.constant().withWarmup(4).factor(7, 90)).isEqualTo(1);
    }

    @Test
    void impossibleSettingsAreNamed() {
        assertRefused(() -> Optimizer.adam(Double.NaN), "learning rate");
        assertRefused(() -> Optimizer.sgd(1).withMomentum(1), "momentum");
        assertRefused(() -> sgd.withBatchSize(0), "batch size");
    }

    private void assertResumesExactly(Trainer trainer, long expectedStart) {
        Stripes unbroken = new Stripes();
        List<Double> losses = unbroken.train(Stripes.TRAINER);
        Stripes resumed = new Stripes();
        List<Long> reported = new ArrayList<>();
        assertThat(resumed.train(trainer.withProgress((task, done, total) -> reported.add(done))))
                .isEqualTo(losses);
        assertThat(reported).startsWith(expectedStart).endsWith(30L);
        unbroken.network
                .state()
                .forEach((name, expected) ->
                        assertThat(resumed.network.state().get(name).values()).isEqualTo(expected.values()));
    }

    private Path checkpoint() {
        return folder.resolve("run.safetensors");
    }

    private static void assertRefused(Runnable call, String words) {
        assertThatThrownBy(call::run).isInstanceOf(InvalidInputException.class).hasMessageContaining(words);
    }
}
