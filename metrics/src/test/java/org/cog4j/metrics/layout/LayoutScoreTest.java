package org.cog4j.metrics.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cog4j.core.layout.DepthMap;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;

/** The long numbers are those of {@code layout_reference.py}. */
class LayoutScoreTest {
    private static final Segmentation TRUTH = masks((x, y) -> y < 6 ? 0 : 1 + x / 10);
    private static final Segmentation PREDICTED =
            masks((x, y) -> y < 4 || x * y % 11 == 3 ? 0 : 1 + (x + y / 2) / 9 % 4);

    @Test
    void masksScoreAsInScikitLearn() {
        Overlap overlap = Overlap.of(TRUTH, PREDICTED);
        assertThat(overlap.foregroundRand().orElseThrow()).isCloseTo(0.42890429836836874, within(1e-12));
        assertThat(overlap.matches().get(2)).isEqualTo(new Overlap.Match(3, 140, OptionalInt.of(4), 0.632258064516129));
    }

    @Test
    void depthScoresAsInSciPy() {
        List<Location> places = Collections.nCopies(4, new Location(0, 1, 0));
        Recovery depth = LayoutScore.of(
                        List.of(new Layout(TRUTH, depth((x, y) -> 1 + x / 8.0 + y / 16.0), places)),
                        List.of(new Layout(PREDICTED, depth((x, y) -> 2 + x * y % 7 / 4.0 + x / 16.0), places)))
                .depth();
        assertThat(depth.r()).isCloseTo(0.7001744376025739, within(1e-12));
        assertThat(depth.error()).isCloseTo(0.6672916666666666, within(1e-12));
    }

    @Test
    void aSegmentServesOnceAndTheBackgroundCompetesForIt() {
        assertThat(Overlap.of(line(0, 0, 0, 1, 2, 2, 3), line(1, 1, 1, 1, 2, 2, 2))
                        .matches())
                .containsExactly(
                        new Overlap.Match(1, 1, OptionalInt.empty(), 0),
                        new Overlap.Match(2, 2, OptionalInt.of(2), 2 / 3.0),
                        new Overlap.Match(3, 1, OptionalInt.empty(), 0));
    }

    @Test
    void oneSegmentForEverythingEarnsNothing() {
        MaskScore score = MaskScore.of(
                List.of(line(0, 0, 0, 1, 1), line(0, 0, 0, 1, 1, 2, 2)),
                List.of(line(0, 0, 0, 0, 0), line(0, 0, 0, 0, 0, 0, 0)));
        assertThat(score.pictures().get(0).foregroundRand()).isEmpty();
        assertThat(score.foregroundRand()).isZero();
        assertThat(score.iou()).isZero();
    }

    @Test
    void locationsAreComparedThroughTheMasksAndOnlyWhereFound() {
        DepthMap depth = DepthMap.of(6, 1, new float[] {1, 2, 3, 4, 5, 6});
        Layout truth = new Layout(
                line(0, 0, 0, 1, 2, 3),
                depth,
                List.of(new Location(0, 1, 0), new Location(2, 2, 0), new Location(0, 9, 0)));
        Layout inferred =
                new Layout(line(0, 0, 0, 2, 1, 0), depth, List.of(new Location(2, 0, 0), new Location(0, 1.5, 0)));
        LayoutScore score = LayoutScore.of(List.of(truth), List.of(inferred));
        assertThat(score.shareFound()).isEqualTo(2 / 3.0);
        assertThat(score.bearing().error()).isCloseTo(22.5, within(1e-12));
        assertThat(score.distance().error()).isCloseTo((0.5 + Math.sqrt(8) - 2) / 2, within(1e-12));
    }

    @Property(tries = 30, seed = "1")
    void theTruthUnderOtherNumbersIsPerfect(@ForAll long seed) {
        IntBinaryOperator random = (x, y) -> (int) (4 * Seed.of(seed).uniform(30 * y + x));
        MaskScore score =
                MaskScore.of(List.of(masks(random)), List.of(masks((x, y) -> (random.applyAsInt(x, y) + 3) % 5)));
        assertThat(score.foregroundRand()).isEqualTo(1);
        assertThat(score.iou()).isEqualTo(1);
    }

    @Test
    void sizesMustAgree() {
        assertThatThrownBy(() -> Overlap.of(TRUTH, line(0))).hasMessageContainingAll("30 × 20", "1 × 1");
    }

    private static Segmentation line(int... segments) {
        return Segmentation.of(segments.length, 1, segments);
    }

    private static Segmentation masks(IntBinaryOperator segment) {
        return Segmentation.of(
                30,
                20,
                IntStream.range(0, 600)
                        .map(i -> segment.applyAsInt(i % 30, i / 30))
                        .toArray());
    }

    private static DepthMap depth(ToDoubleBiFunction<Integer, Integer> depth) {
        float[] depths = new float[600];
        for (int i = 0; i < depths.length; i++) {
            depths[i] = (float) depth.applyAsDouble(i % 30, i / 30);
        }
        return DepthMap.of(30, 20, depths);
    }
}
