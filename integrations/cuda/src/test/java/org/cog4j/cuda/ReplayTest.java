package org.cog4j.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.conformance.Reference;
import org.cog4j.core.conformance.Stripes;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Graphs must give what plain launches give, to the last bit, whatever changes between steps. */
class ReplayTest {
    @Test
    void trainingWithChangingRatesSeedsDataAndBatchSizes() {
        assertReplaysMatch(100, backend -> {
            Stripes stripes = new Stripes();
            stripes.train(Stripes.TRAINER.withEpochs(30).withBackend(backend));
            return stripes.network.state().values().stream()
                    .map(FloatArray::values)
                    .toList();
        });
    }

    @Test
    void stepsWithChangingScalarsWeightsAndShapes() {
        assertReplaysMatch(60, backend -> {
            Parameter weights = new Parameter(Tensor.normal(Seed.of(1), 3, 3, 8, 8));
            Parameter total = new Parameter(Tensor.zeros(8));
            List<float[]> results = new ArrayList<>();
            for (int step = 0; step < 120; step++) {
                try (Scope scope = Scope.open()) {
                    if (step % 5 == 0) {
                        weights.assign(weights.value().times(0.9f).plus(0.001f * step));
                    }
                    Seed seed = Seed.of(step);
                    Tensor x = Tensor.normal(seed, step / 60 + 1, 6, 6, 8).plus(Tensor.full(step, 8));
                    Tensor y = Filter.of(weights.value(), 1, 1).apply(x).times(Tensor.uniform(seed, x.shape()));
                    total.assign(total.value().plus(y.mean(0, 1, 2).reshape(8).times(1f / (step + 1))));
                }
                if (step % 17 == 0) {
                    results.add(total.value().toArray());
                }
            }
            return results;
        });
    }

    @Test
    void stepsTooLongForOneGraph() {
        assertReplaysMatch(
                4,
                backend -> IntStream.range(0, 12)
                        .mapToObj(step -> {
                            try (Scope scope = Scope.open()) {
                                Tensor x = Tensor.full(step, 4);
                                for (int i = 0; i < 5000; i++) {
                                    x = x.plus(step + i % 2);
                                }
                                assertThat(x.toArray()).containsOnly(5001f * step + 2500);
                                return x.toArray();
                            }
                        })
                        .toList());
    }

    /** Large enough to be timed, so that weights are kept in other forms and branches really overlap. */
    @ParameterizedTest
    @EnumSource(Precision.class)
    void gradientsOfAWideNetworkFollowItsWeights(Precision precision) {
        Gpus.Started started = Gpus.started(precision, true);
        try (Scope loop = Scope.on(started.backend())) {
            Layer network = Sequential.of(
                    Convolution.of(3, 64, 3, 1, Seed.of(1)).withRelu(),
                    Convolution.of(64, 64, 3, 1, Seed.of(2)).withRelu(),
                    Convolution.of(64, 64, 3, 1, Seed.of(3)).withRelu(),
                    Convolution.of(64, 32, 3, 2, Seed.of(4)));
            Parameter middle = network.parameters().get("2.weight");
            Tensor original = middle.value().keep();
            Map<Integer, List<float[]>> firstSeen = new HashMap<>();
            long before = started.gpu().recorder.replays();
            for (int step = 0; step < 40; step++) {
                try (Scope scope = Scope.open()) {
                    int variant = step / 4 % 2;
                    if (step % 4 == 0) {
                        middle.assign(original.times(1 + variant));
                    }
                    Tensor y = network.forward(Tensor.uniform(Seed.of(0), 16, 32, 32, 3), Pass.training(Seed.of(0)));
                    Gradients gradients = y.square().mean().gradients();
                    List<float[]> values = network.parameters().values().stream()
                            .map(parameter ->
                                    gradients.of(parameter).orElseThrow().toArray())
                            .toList();
                    assertThat(values).containsExactlyElementsOf(firstSeen.computeIfAbsent(variant, key -> values));
                }
            }
            assertThat(started.gpu().recorder.replays() - before).isGreaterThan(20);
            double[] quadrupled = Arrays.stream(
                            Reference.doubles(firstSeen.get(0).get(0)))
                    .map(v -> 4 * v)
                    .toArray();
            assertClose(firstSeen.get(1).get(0), quadrupled, 1e-6);
        }
    }

    @Test
    void threadsThatTrainAtOnceDoNotDisturbEachOther() {
        Backend backend = Gpus.usual().backend();
        Supplier<List<Double>> training = () -> new Stripes().train(Stripes.TRAINER.withBackend(backend));
        List<Double> alone = training.get();
        List<CompletableFuture<List<Double>>> runs = Stream.generate(
                        () -> CompletableFuture.supplyAsync(training, work -> new Thread(work).start()))
                .limit(4)
                .toList();
        assertThat(runs).allSatisfy(run -> assertThat(run.join()).isEqualTo(alone));
    }

    private static void assertReplaysMatch(int leastReplays, Function<Backend, List<float[]>> work) {
        Gpus.Started plain = Gpus.started(Precision.FLOAT32, false);
        Gpus.Started replaying = Gpus.usual();
        long before = replaying.gpu().recorder.replays();
        assertThat(run(replaying.backend(), work)).containsExactlyElementsOf(run(plain.backend(), work));
        assertThat(replaying.gpu().recorder.replays() - before).isGreaterThanOrEqualTo(leastReplays);
        assertThat(plain.gpu().recorder.replays()).isZero();
    }

    private static List<float[]> run(Backend backend, Function<Backend, List<float[]>> work) {
        try (Scope scope = Scope.on(backend)) {
            return work.apply(backend);
        }
    }
}
