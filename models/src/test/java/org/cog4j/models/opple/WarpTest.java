package org.cog4j.models.opple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Splat;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.stimuli.room.RoomObject;
import org.cog4j.stimuli.room.Rooms;
import org.junit.jupiter.api.Test;

/** The geometry, given the renderer's own depth, masks and motion in place of the networks'. */
class WarpTest {
    private static final int SIDE = 64;
    private static final int SCENES = 24;
    private static final Pinhole CAMERA = new Pinhole(SIDE, Rooms.FIELD_OF_VIEW, 1);
    private static final Rooms ROOMS = Rooms.of(SCENES, Seed.of(11)).withObjects(2, 2);
    private static final List<Clip> CLIPS = each(ROOMS.clips()::get);
    private static final List<Layout> TRUTH = each(ROOMS::layout);
    private static final Batch BATCH = Batch.of(CLIPS, SIDE);
    private static final Tensor DEPTH = maps(layout -> layout.depth().toArray());
    private static final Tensor MASKS = Tensor.concatenate(List.of(mask(0), mask(1), mask(2)), 1);

    @Test
    void trueGeometryGivesTheThirdFrameUpToResampling() {
        // What a picture loses by being resampled: half a pixel each way, and back.
        Tensor third = BATCH.third().pixels();
        Tensor resampled = third.averagePool(2, 1, 0).averagePool(2, 1, 0);
        double resampling = resampled
                .minus(third.slice(1, 1, SIDE - 1).slice(2, 1, SIDE - 1))
                .abs()
                .mean()
                .item();
        double copying = BATCH.second().pixels().minus(third).abs().mean().item();
        double error = error(CAMERA, BATCH, DEPTH, MASKS, trueMotion());
        assertThat(error).isLessThan(resampling).isLessThan(copying / 10);
        assertThat(error(CAMERA, BATCH, DEPTH, MASKS, trueMotion().withoutSpin()))
                .isGreaterThan(1.02 * error);
    }

    @Test
    void aWideFrameIsWarpedAsRightlyAsASquareOne() {
        List<Clip> wide = CLIPS.stream()
                .map(clip -> new Clip(
                        clip.frames().stream()
                                .map(frame -> frame.crop(0, 16, SIDE, 32))
                                .toList(),
                        clip.motions()))
                .toList();
        Batch batch = Batch.of(wide, SIDE);
        Pinhole camera = new Pinhole(SIDE, Rooms.FIELD_OF_VIEW, 2);
        double error = error(camera, batch, middle(DEPTH), middle(MASKS), trueMotion());
        assertThat(error).isLessThan(0.85 * error(CAMERA, batch, middle(DEPTH), middle(MASKS), trueMotion()));
    }

    @Test
    void aligningFindsTheTrueVelocities() {
        Tensor points = CAMERA.points(DEPTH);
        Tensor objects = MASKS.slice(1, 1, 3);
        Motion truth = trueMotion();
        Tensor pivots =
                Tensor.concatenate(List.of(truth.pivot().right(), truth.pivot().forward(), truth.spin()), 2);
        Motion found = new Aligner(
                        CAMERA, BATCH.first().colours(SIDE), BATCH.second().colours(SIDE), points, objects, true)
                .align(BATCH.between(), pivots);
        float missed = found.velocity()
                .minus(truth.velocity())
                .squaredLength()
                .sqrt()
                .mean()
                .item();
        float speed = truth.velocity().squaredLength().sqrt().mean().item();
        assertThat(missed).isLessThan(0.4f * speed);
        assertThat(found.spin().times(truth.spin()).mean().item())
                .isGreaterThan(0.3f * truth.spin().square().mean().item());
    }

    @Test
    void theGradientsOfDepthMasksAndMotionAreTheFiniteDifferences() {
        int side = 6;
        Seed seed = Seed.of(3);
        Pinhole camera = new Pinhole(side, 80, 1.5);
        Tensor colours = Tensor.uniform(seed, 1, 3, side, side);
        Tensor probe = Tensor.normal(seed.derive(0), 1, 3, side, side);
        Function<Tensor[], Tensor> loss = in -> {
            Motion motion = new Motion(Ground.of(in[2]), Ground.of(in[3]), in[4]);
            List<SelfMotion> next = List.of(new SelfMotion(0.1, -0.05, 3));
            return Warp.of(camera, colours, camera.points(in[0]), in[1].softmax(1), motion, next)
                    .colours()
                    .times(probe)
                    .sum();
        };
        Tensor[] inputs = {
            Tensor.uniform(seed.derive(1), 1, 1, side, side).plus(1.5f).tracked(),
            Tensor.normal(seed.derive(2), 1, 3, side, side).tracked(),
            Tensor.of(new float[] {0.3f, 1.5f, -0.4f, 2}, 1, 2, 2).tracked(),
            Tensor.of(new float[] {0.15f, -0.1f, -0.12f, 0.2f}, 1, 2, 2).tracked(),
            Tensor.of(new float[] {0.2f, -0.15f}, 1, 2, 1).tracked()
        };
        Gradients gradients = loss.apply(inputs).gradients();
        // Small, since the bilinear weights have a kink at every pixel.
        float step = 3e-4f;
        for (int input = 0; input < inputs.length; input++) {
            float[] slopes = gradients.of(inputs[input]).toArray();
            for (int i = 0; i < slopes.length; i++) {
                double difference = 0;
                for (int sign = -1; sign <= 1; sign += 2) {
                    float[] values = inputs[input].toArray();
                    values[i] += sign * step;
                    Tensor[] moved = inputs.clone();
                    moved[input] = Tensor.of(values, inputs[input].shape());
                    difference += sign * loss.apply(moved).item() / (2.0 * step);
                }
                assertThat((double) slopes[i])
                        .as("value %d of input %d", i, input)
                        .isCloseTo(difference, within(0.005 + 0.02 * Math.abs(difference)));
            }
        }
    }

    /** Returns the mean absolute error over the pixels onto which one surface's worth has been warped. */
    private static double error(Pinhole camera, Batch batch, Tensor depth, Tensor masks, Motion motion) {
        Splat warped = Warp.of(camera, batch.second().colours(SIDE), camera.points(depth), masks, motion, batch.next());
        Tensor covered =
                Tensor.full(0.5f).greaterThan(warped.coverage().plus(-1).abs());
        assertThat(covered.mean().item()).isGreaterThan(0.7f);
        Tensor errors = warped.colours().minus(batch.third().colours(SIDE)).abs();
        return errors.times(covered).mean().item() / covered.mean().item();
    }

    private static Motion trueMotion() {
        Ground place = Ground.of(objects(1));
        Tensor turned = objects(1).minus(objects(0)).slice(2, 2, 3).plus(Ground.turns(BATCH.between()));
        return new Motion(place, place.minus(Ground.of(objects(0)).after(BATCH.between())), turned.sin());
    }

    /** Returns right, forward and pose for each object. */
    private static Tensor objects(int frame) {
        List<Tensor> all = new ArrayList<>();
        for (int scene = 0; scene < SCENES; scene++) {
            for (RoomObject object : ROOMS.get(scene).objects(frame)) {
                float[] values = {
                    (float) object.location().right(),
                    (float) object.location().forward(),
                    (float) Math.toRadians(object.pose())
                };
                all.add(Tensor.of(values, 3));
            }
        }
        return Tensor.concatenate(all, 0).reshape(SCENES, 2, 3);
    }

    /** Stretches the middle half of the rows to the whole. */
    private static Tensor middle(Tensor maps) {
        return maps.slice(2, 16, 48)
                .reshape(-1, 1, SIDE)
                .broadcastTo(maps.size() / (2 * SIDE), 2, SIDE)
                .reshape(maps.shape());
    }

    private static Tensor mask(int segment) {
        return maps(layout -> {
            float[] mask = new float[SIDE * SIDE];
            for (int pixel = 0; pixel < mask.length; pixel++) {
                mask[pixel] = layout.masks().segment(pixel % SIDE, pixel / SIDE) == segment ? 1 : 0;
            }
            return mask;
        });
    }

    private static Tensor maps(Function<Layout, float[]> map) {
        return Tensor.concatenate(each(scene -> Tensor.of(map.apply(TRUTH.get(scene)), 1, 1, SIDE, SIDE)), 0);
    }

    private static <T> List<T> each(IntFunction<T> item) {
        return IntStream.range(0, SCENES).mapToObj(item).toList();
    }
}
