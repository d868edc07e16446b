package org.cog4j.stimuli.tower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.stimuli.render.Geometry;
import org.junit.jupiter.api.Test;

class TowersTest {
    private static final Towers TOWERS = Towers.of(1000, Seed.of(1));

    @Property(tries = 50, seed = "4")
    void halfFallAtEverySize(@ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int pairs, @ForAll Jitter jitter) {
        List<Tower> towers =
                Towers.of(2 * pairs, Seed.of(seed)).withJitter(jitter).asList();
        assertThat(towers.stream()
                        .collect(Collectors.groupingBy(Tower::size, Collectors.summingInt(t -> t.falls() ? 1 : -1)))
                        .values())
                .hasSize(Math.min(pairs, 5))
                .containsOnly(0);
    }

    @Test
    void thePlaceInTheSetDoesNotTellTheOutcome() {
        long evenFalling =
                IntStream.range(0, 500).filter(i -> TOWERS.get(2 * i).falls()).count();
        assertThat(evenFalling).isBetween(215L, 285L);
    }

    /** The reference values are from {@code tower_spreads.py}. */
    @Test
    void offsetsHaveTheGeneratorsSpreadAndLimit() {
        double[] spreads = {0.2128, 0.1647, 0.1411, 0.1262, 0.1144};
        double[] limits = {0.9, 0.75, 0.65, 0.65, 0.65};
        for (int size = 2; size <= 6; size++) {
            double[] offsets = TOWERS.withCount(6000).withSizes(size).asList().stream()
                    .flatMapToDouble(tower -> IntStream.range(1, tower.size())
                            .mapToDouble(i -> Math.abs(tower.blocks().get(i).x()
                                    - tower.blocks().get(i - 1).x())))
                    .toArray();
            assertThat(Math.sqrt(
                            Arrays.stream(offsets).map(d -> d * d).average().orElseThrow()))
                    .isCloseTo(spreads[size - 2], within(0.002));
            assertThat(Arrays.stream(offsets).max().orElseThrow()).isCloseTo(0.4 * limits[size - 2], within(0.001));
        }
    }

    @Test
    void aTowerDependsOnlyOnTheSeedAndItsIndex() {
        Towers other = TOWERS.withCount(8).withViewpoint(Viewpoint.SNAPSHOT).withVariation(Variation.values());
        assertThat(other.asList()).isEqualTo(TOWERS.asList().subList(0, 8));
        assertThat(TOWERS.withSeed(Seed.of(2)).get(0)).isNotEqualTo(TOWERS.get(0));
        assertThat(TOWERS.outcomes().get(3, 0)).isEqualTo(TOWERS.get(3).falls() ? 1 : 0);
        assertThat(TOWERS.labels().get(11)).isEqualTo("tower00012");
    }

    @Test
    void pixelsAreTheSameOnAnyNumberOfThreads() {
        Images images = TOWERS.withCount(24)
                .withViewpoint(Viewpoint.PERSPECTIVE)
                .withVariation(Variation.values())
                .images();
        Image[] together = new Image[images.size()];
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(5);
            Parallel.forEach(images.size(), i -> together[i] = images.get(i));
        } finally {
            Parallel.useThreads(threads);
        }
        for (int i = images.size() - 1; i >= 0; i--) {
            assertThat(images.get(i)).isEqualTo(together[i]);
        }
    }

    @Test
    void everyBlockIsWhollyInViewAndTheBackdropFillsTheRest() {
        for (Viewpoint viewpoint : Viewpoint.values()) {
            for (Jitter jitter : Jitter.values()) {
                Towers towers =
                        TOWERS.withViewpoint(viewpoint).withJitter(jitter).withImageSize(48);
                for (int i = 0; i < 400; i++) {
                    Geometry geometry = towers.renderer().geometry(towers.scene(i));
                    int size = towers.get(i).size();
                    assertThat(IntStream.of(geometry.bodies())
                                    .distinct()
                                    .sorted()
                                    .limit(size))
                            .isEqualTo(IntStream.range(0, size).boxed().toList());
                    assertThat(IntStream.range(0, 48)
                                    .flatMap(at -> IntStream.of(
                                            geometry.body(at, 0),
                                            geometry.body(at, 47),
                                            geometry.body(0, at),
                                            geometry.body(47, at)))
                                    .min()
                                    .orElseThrow())
                            .as("%s %s %d", viewpoint, jitter, i)
                            .isGreaterThanOrEqualTo(size);
                }
            }
        }
    }

    @Test
    void theDirectPictureShowsTheOffset() {
        Towers towers = TOWERS.withSizes(2).withImageSize(512);
        for (int i = 0; i < 6; i++) {
            int[] bodies = towers.renderer().geometry(towers.scene(i)).bodies();
            double[] columns = IntStream.range(0, 2)
                    .mapToDouble(block -> IntStream.range(0, bodies.length)
                            .filter(at -> bodies[at] == block)
                            .map(at -> at % 512)
                            .average()
                            .orElseThrow())
                    .toArray();
            // The image spans 8 sides at the tower's centre, 12 sides away, and front faces are half a side nearer.
            double pixelsPerSide = 512 / 8.0 * 12 / 11.5;
            assertThat((columns[1] - columns[0]) / pixelsPerSide)
                    .isCloseTo(towers.get(i).blocks().get(1).x() / 0.4, within(0.02));
        }
    }

    @Test
    void eachVariationChangesThePicture() {
        Towers small = TOWERS.withImageSize(64);
        assertThat(Arrays.stream(Variation.values())
                        .map(v -> small.withVariation(v).images().get(0)))
                .doesNotHaveDuplicates()
                .doesNotContain(small.images().get(0));
        assertThat(small.image(small.get(5), 5)).isEqualTo(small.images().get(5));
    }

    @Test
    void masksDifferAndLeaveNoGap() {
        Images masks = TOWERS.withImageSize(96).masks(20);
        assertThat(masks.get(0)).isNotEqualTo(masks.get(1));
        for (int i = 0; i < masks.size(); i++) {
            Image mask = masks.get(i);
            assertThat(IntStream.range(0, 96 * 96).map(at -> mask.pixel(at % 96, at / 96)))
                    .doesNotContain(Image.WHITE);
        }
    }

    @Test
    void impossibleSettingsAreNamed() {
        assertThatThrownBy(() -> TOWERS.withSizes(2, 7)).hasMessageContaining("2 to 6 blocks, not [2, 7]");
        assertThatThrownBy(TOWERS::withSizes).hasMessageContaining("sizes");
        assertThatThrownBy(() -> TOWERS.withCount(0)).hasMessageContaining("count");
        assertThatThrownBy(() -> TOWERS.withImageSize(-3)).hasMessageContaining("size");
    }
}
