package org.cog4j.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Optimisers against PyTorch, and whole runs against the {@code cpu} backend. */
abstract class TrainingChecks extends OnBackend {
    @Test
    void adamFollowsPyTorch() {
        // torch.optim.AdamW([w], lr=0.1, weight_decay=0.01), five steps on the sum of w⁴.
        assertClose(
                descend(Optimizer.adam(0.1).withWeightDecay(0.01)),
                new double[] {0.530378927, -1.503312111, 0.086002531},
                1e-6);
    }

    @Test
    void sgdFollowsPyTorch() {
        // torch.optim.SGD([w], lr=0.01, momentum=0.9, weight_decay=0.01), likewise.
        assertClose(
                descend(Optimizer.sgd(0.01).withMomentum(0.9).withWeightDecay(0.01)),
                new double[] {0.585765385, 0.179373237, 0.437986636},
                1e-6);
    }

    @Test
    void learnsAsTheCpuDoes() {
        List<Double> losses = new Stripes().train(Stripes.TRAINER.withBackend(backend()));
        List<Double> expected = new Stripes().train(Stripes.TRAINER.withBackend(Backends.cpu()));
        assertThat(losses.get(losses.size() - 1)).isLessThan(losses.get(0) / 3);
        for (int epoch = 0; epoch < losses.size(); epoch++) {
            assertThat(losses.get(epoch)).isCloseTo(expected.get(epoch), within(2e-3));
        }
    }

    @Test
    void checkpointsMoveToAndFromTheCpu(@TempDir Path folder) {
        Stripes unbroken = new Stripes();
        unbroken.train(Stripes.TRAINER.withBackend(Backends.cpu()));
        assertClose(resumed(backend(), Backends.cpu(), folder.resolve("there")), unbroken.logits(), 5e-3);
        assertClose(resumed(Backends.cpu(), backend(), folder.resolve("back")), unbroken.logits(), 5e-3);
    }

    private static Tensor resumed(Backend first, Backend second, Path file) {
        Trainer trainer = Stripes.TRAINER.withCheckpointFile(file);
        assertThatThrownBy(() -> new Stripes().train(trainer.withBackend(first).withProgress(Stripes.interruptAt(7))))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        Stripes resumed = new Stripes();
        resumed.train(trainer.withBackend(second));
        return resumed.logits();
    }

    private static Tensor descend(Optimizer optimizer) {
        Parameter w = new Parameter(vector(1, -2, 0.5f));
        Trainer.of(optimizer)
                .withEpochs(5)
                .train(
                        () -> Map.of("w", w),
                        1,
                        (items, pass) -> pass.use(w).square().square().sum());
        return w.value();
    }
}
