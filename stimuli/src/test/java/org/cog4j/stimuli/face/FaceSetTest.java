package org.cog4j.stimuli.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.morphable.FaceModel;
import org.junit.jupiter.api.Test;

class FaceSetTest {
    private static final int SIDE = 80;
    private static final Photographer PHOTOGRAPHER = Photographer.of(FaceModel.builtIn(), SIDE);
    private static final Portrait MEAN = Portrait.of(PHOTOGRAPHER.model().meanFace(), View.FRONTAL);

    private static FaceSet set(FaceDesign design, int count) {
        return FaceSet.of(design, PHOTOGRAPHER, count, Seed.of(3));
    }

    private static double difference(Image a, Image b) {
        byte[] first = a.toBytes();
        byte[] second = b.toBytes();
        return IntStream.range(0, first.length)
                .map(i -> Math.abs((first[i] & 0xff) - (second[i] & 0xff)))
                .average()
                .orElseThrow();
    }

    private static int red(Portrait portrait, int x, int y) {
        return PHOTOGRAPHER.image(portrait).pixel(x, y) >> 16;
    }

    @Test
    void everyHeadFillsTheFrame() {
        FaceSet faces = set(FaceDesign.RANDOM, 12);
        for (int i = 0; i < faces.size(); i++) {
            float[] coverage = faces.clutter(i).coverage();
            int[] covered = IntStream.range(0, coverage.length)
                    .filter(p -> coverage[p] > 0)
                    .toArray();
            IntSummaryStatistics columns =
                    IntStream.of(covered).map(p -> p % SIDE).summaryStatistics();
            IntSummaryStatistics rows = IntStream.of(covered).map(p -> p / SIDE).summaryStatistics();
            assertThat(Math.min(columns.getMin(), rows.getMin())).isBetween(1, 12);
            assertThat(Math.max(columns.getMax(), rows.getMax())).isBetween(SIDE - 13, SIDE - 2);
        }
    }

    @Test
    void theAnglesHaveTheirDocumentedSigns() {
        Portrait grey = MEAN.withLook(Look.SCULPTURE);
        Portrait fromRight = grey.withView(View.FRONTAL.withLight(70, 0));
        assertThat(red(fromRight, 58, 44)).isGreaterThan(red(fromRight, 21, 44) + 20);
        assertThat(red(grey.withView(View.FRONTAL.withLight(0, 70)), 40, 8))
                .isGreaterThan(red(grey.withView(View.FRONTAL.withLight(0, -70)), 40, 8) + 10);
        // The lips are what is reddest.
        assertThat(lips(View.FRONTAL.withPose(50, 0)) % SIDE).isLessThan(32);
        assertThat(lips(View.FRONTAL.withPose(0, 30)) / SIDE)
                .isGreaterThan(lips(View.FRONTAL.withPose(0, -30)) / SIDE + 10);
    }

    private static int lips(View view) {
        Image image = PHOTOGRAPHER.image(MEAN.withView(view).withoutEars());
        int best = 0;
        int most = 0;
        for (int p = 0; p < SIDE * SIDE; p++) {
            int colour = image.pixel(p % SIDE, p / SIDE);
            int redness = (colour >> 16) - 2 * ((colour >> 8) & 0xff) + (colour & 0xff);
            best = redness > most ? p : best;
            most = Math.max(most, redness);
        }
        return best;
    }

    @Test
    void aMirroredViewGivesTheMirrorImage() {
        View view = new View(40, -15, 30, 20);
        assertThat(difference(
                        PHOTOGRAPHER.image(MEAN.withView(view)).mirrored(),
                        PHOTOGRAPHER.image(MEAN.withView(new View(-40, -15, -30, 20)))))
                .isLessThan(1.5);
    }

    @Test
    void aHollowFaceLitFromAboveLooksLikeAConvexOneLitFromBelow() {
        Portrait mask = MEAN.withoutEars();
        Image hollow = PHOTOGRAPHER.image(mask.withRelief(-1).withView(View.FRONTAL.withLight(0, 60)));
        double toBelow = difference(hollow, PHOTOGRAPHER.image(mask.withView(View.FRONTAL.withLight(0, -60))));
        double toAbove = difference(hollow, PHOTOGRAPHER.image(mask.withView(View.FRONTAL.withLight(0, 60))));
        assertThat(toBelow).isLessThan(0.7 * toAbove);
    }

    @Test
    void pairsShowOnePersonJustWhenTheySaySo() {
        FaceSet pairs = set(FaceDesign.SCULPTURE_PAIRS, 16);
        for (int study = 0; study < 16; study += 2) {
            assertThat(pairs.row(study + 1).get("same"))
                    .isEqualTo(study % 4 == 0)
                    .isEqualTo(
                            pairs.get(study).face().equals(pairs.get(study + 1).face()));
            assertThat(pairs.get(study + 1).look()).isEqualTo(Look.SCULPTURE);
        }
    }

    @Test
    void theHollowDesignsHaveThePapersLevels() {
        FaceSet depth = set(FaceDesign.HOLLOW_DEPTH, 18);
        assertThat(IntStream.range(0, 9)
                        .mapToDouble(level -> depth.get(2 * level).view().lightElevation()))
                .containsExactly(75.0, 56.25, 37.5, 18.75, 0.0, -56.25, -56.25, -56.25, -56.25);
        assertThat(IntStream.range(0, 9)
                        .mapToDouble(level -> depth.get(2 * level + 1).relief()))
                .containsExactly(1.0, 0.75, 0.5, 0.25, 0.0, -0.25, -0.5, -0.75, -1.0);
        assertThat(set(FaceDesign.HOLLOW_LIGHT, 18).get(16).view().lightElevation())
                .isEqualTo(-75);
    }

    @Test
    void aPictureDoesNotDependOnTheSizeOfItsSet() {
        assertThat(set(FaceDesign.IDENTITY_BY_VIEW, 14).onClutter().images().get(9))
                .isEqualTo(set(FaceDesign.IDENTITY_BY_VIEW, 70)
                        .onClutter()
                        .images()
                        .get(9));
        assertThat(set(FaceDesign.IDENTITY_BY_VIEW, 14).get(9).view().yaw()).isCloseTo(86, within(10.0));
        assertThatThrownBy(() -> set(FaceDesign.IDENTITY_BY_VIEW, 10))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("could be 14");
    }
}
