package org.cog4j.models.opple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.stimuli.room.Rooms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OppleTest {
    private static final OppleDesign TINY =
            new OppleDesign(16, 2, 2, List.of(4, 8), List.of(4, 8), 8, 8, 8, List.of(4, 8));
    private static final Rooms ROOMS = Rooms.of(64, Seed.of(1)).withImageSize(16);
    private static final OppleTrainer BRIEF = OppleTrainer.of(TINY).withSteps(4, 4);

    @TempDir
    Path folder;

    @Test
    void theBuiltInModelSeesNewRooms() {
        Rooms rooms = Rooms.of(200, Seed.of(20_270_104));
        LayoutScore score = score(Opple.builtIn(), rooms);
        assertThat(score.masks().foregroundRand()).isGreaterThan(0.8);
        assertThat(score.masks().iou()).isGreaterThan(0.6);
        assertThat(score.depth().r()).isGreaterThan(0.92);
        assertThat(score.bearing().r()).isGreaterThan(0.95);
        assertThat(score.distance().r()).isGreaterThan(0.8);
    }

    @Test
    void aPredictionNeverLooksAtTheThirdFrame() {
        Opple opple = Opple.builtIn();
        Clip clip = Rooms.of(1, Seed.of(2)).clips().get(0);
        List<Image> frames = clip.frames();
        assertThat(opple.predict(new Clip(List.of(frames.get(0), frames.get(1), frames.get(0)), clip.motions())))
                .isEqualTo(opple.predict(clip))
                .isNotEqualTo(opple.withHandOver(0).predict(clip));
    }

    @Test
    void depthIsLearntFromFramesAndMotionAlone() {
        Rooms tests = Rooms.of(50, Seed.of(3)).withImageSize(32);
        Clips clips = Rooms.of(1000, Seed.of(4)).withImageSize(32).clips();
        OppleDesign narrow = new OppleDesign(32, 2, 2, List.of(16, 16), List.of(4), 0, 8, 8, List.of(4));
        OppleTrainer trainer = OppleTrainer.of(narrow);
        double before =
                score(trainer.withSteps(1, 1).train(clips), tests).depth().r();
        double after =
                score(trainer.withSteps(250, 1).train(clips), tests).depth().r();
        assertThat(after).isGreaterThan(0.6).isGreaterThan(before + 0.3);
    }

    @Test
    void thePapersSizeHasAGradientForEveryParameter() {
        try (Scope scope = Scope.open()) {
            Networks networks = Networks.of(OppleDesign.PAPER, Seed.of(5));
            Batch batch = Batch.of(List.of(ROOMS.withImageSize(128).clips().get(0)), 128);
            Tensor loss =
                    Lesson.loss(networks, Recipe.WHOLE, new Pinhole(128, 90, 1), batch, Pass.training(Seed.of(0)));
            Gradients gradients = loss.gradients();
            assertThat(networks.parameters())
                    .allSatisfy((name, parameter) -> assertThat(gradients
                                    .of(parameter)
                                    .orElseThrow()
                                    .abs()
                                    .sum()
                                    .item())
                            .as(name)
                            .isFinite()
                            .isPositive());
        }
    }

    @Test
    void anInterruptedRunEndsAsAnUnbrokenOneAndIsSavedWhole() {
        OppleTrainer resumable = BRIEF.withCheckpoints(folder);
        assertThatThrownBy(() -> resumable
                        .withProgress((task, done, total) -> {
                            if (task.contains("whole") && done == 2) {
                                Thread.currentThread().interrupt();
                            }
                        })
                        .train(ROOMS.clips()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        resumable.train(ROOMS.clips()).write(folder.resolve("opple.safetensors"));

        assertThatThrownBy(() -> resumable.withSeed(Seed.of(7)).train(ROOMS.clips()))
                .hasMessageContaining("seed was 0, not 7");
        Opple read = Opple.read(folder.resolve("opple.safetensors"));
        Opple unbroken = BRIEF.train(ROOMS.clips());
        assertThat(read.settings()).isEqualTo(unbroken.settings());
        assertThat(read.infer(ROOMS.images())).isEqualTo(unbroken.infer(ROOMS.images()));
        assertThat(read.predict(ROOMS.clips().get(0)))
                .isEqualTo(unbroken.predict(ROOMS.clips().get(0)));
    }

    @Test
    void opensFilesOfTheFirstVersion() {
        Layout seen = Opple.read(Path.of("src/test/resources/org/cog4j/models/opple/version-1.safetensors"))
                .infer(Image.of(2, 1, new byte[] {(byte) 192, 100, 50, 0, 10, 90}));
        assertThat(seen.locations().get(0).right()).isCloseTo(-0.05837, within(1e-4));
        assertThat(seen.depth().depth(0, 0)).isCloseTo(2.0629f, within(1e-3f));
    }

    @Test
    void theSecondStageLeavesItsStartAsItWas() {
        Opple start = BRIEF.trainFirstStage(ROOMS.clips());
        Layout before = start.infer(ROOMS.image(0, 0));
        assertThat(BRIEF.trainSecondStage(start, ROOMS.clips()).infer(ROOMS.image(0, 0)))
                .isNotEqualTo(before);
        assertThat(start.infer(ROOMS.image(0, 0))).isEqualTo(before);
    }

    @Test
    void aLossThatIsNotFiniteStopsTrainingAndLeavesAGoodCheckpoint() {
        // No frame can hold a NaN, but a step beyond a float's range makes one. Such clips come only after the first
        // step.
        AtomicBoolean spoilt = new AtomicBoolean();
        SelfMotion absurd = new SelfMotion(1e39, 0, 0);
        Clips clips = Clips.of(ROOMS.size(), 90, i -> {
            Clip clip = ROOMS.clips().get(i);
            return spoilt.get() ? new Clip(clip.frames(), List.of(absurd, absurd)) : clip;
        });
        OppleTrainer trainer = BRIEF.withSteps(8, 1).withCheckpoints(folder);
        assertThatThrownBy(() -> trainer.withProgress((task, done, total) -> spoilt.set(done > 0))
                        .train(clips))
                .hasMessageContainingAll("training diverged", "is NaN");
        assertThat(trainer.train(ROOMS.clips()).infer(ROOMS.image(0, 0)))
                .isEqualTo(BRIEF.withSteps(8, 1).train(ROOMS.clips()).infer(ROOMS.image(0, 0)));
    }

    @Test
    void masksThatAreAllOneAreACollapse() {
        Probe probe = new Probe(Rooms.of(8, Seed.of(6)).clips(), 64);
        Opple opple = Opple.builtIn();
        probe.requireObjects(opple, 500);
        Parameter bias = Objects.requireNonNull(opple.networks().parameters().get("objects.decoder.output.bias"));
        bias.assign(Tensor.full(-1000, 1));
        assertThatThrownBy(() -> probe.requireObjects(opple, 500))
                .isInstanceOf(CollapseException.class)
                .hasMessageContaining("after step 500, the background has 100.0%");
    }

    @Test
    void weightsThatAreNotFiniteAreNoCollapse() {
        Opple opple = Opple.builtIn();
        Objects.requireNonNull(opple.networks().parameters().get("objects.decoder.output.bias"))
                .assign(Tensor.full(Float.NaN, 1));
        assertThatCode(() -> new Probe(ROOMS.clips(), 64).requireObjects(opple, 500))
                .doesNotThrowAnyException();
    }

    @Test
    void aCameraThatGivesNoParallaxOrAnotherSizeIsRefused() {
        for (double step : new double[] {0, 20}) {
            SelfMotion motion = new SelfMotion(step, 0, 3);
            Clips clips = Clips.of(4, 90, i -> new Clip(ROOMS.clips().get(i).frames(), List.of(motion, motion)));
            assertThatThrownBy(() -> BRIEF.train(clips))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("the camera steps by");
        }
        Clips mixed = Clips.of(
                4, 90, i -> ROOMS.withImageSize(i == 2 ? 20 : 16).clips().get(i));
        assertThatThrownBy(() -> BRIEF.train(mixed)).hasMessageContaining("clip 2 have 20 × 20");
    }

    private static LayoutScore score(Opple opple, Rooms rooms) {
        return LayoutScore.of(
                IntStream.range(0, rooms.size()).mapToObj(rooms::layout).toList(), opple.infer(rooms.images()));
    }
}
