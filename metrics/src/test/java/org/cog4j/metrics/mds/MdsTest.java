package org.cog4j.metrics.mds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.junit.jupiter.api.Test;

class MdsTest {
    /** The distance between the first dimensions of the patterns in mds_reference.py. */
    private static double distance(int i, int j, int dimensions) {
        return Math.sqrt(IntStream.rangeClosed(1, dimensions)
                .mapToDouble(k -> (Math.sin((i + 1.0) * (i + 1) * k) - Math.sin((j + 1.0) * (j + 1) * k)) / k)
                .map(difference -> difference * difference)
                .sum());
    }

    private static Mds scale(int size, Rdm.Dissimilarity dissimilarity) {
        return Mds.of(Rdm.of("rdm", Labels.positional(size), dissimilarity));
    }

    private static double[] distances(Mds mds) {
        return Rdm.of("fit", mds.labels(), (i, j) -> Math.hypot(mds.x(i) - mds.x(j), mds.y(i) - mds.y(j)))
                .upperTriangle();
    }

    @Test
    void agreesWithScikitLearn() {
        Mds mds = scale(30, (i, j) -> distance(i, j, 5));
        assertThat(mds.stress()).isCloseTo(0.0845892862195242, within(1e-6));
        assertThat(distances(mds)).startsWith(new double[] {1.578962, 1.140069, 1.142590}, within(2e-3));
    }

    @Test
    void leavesMissingPairsOutAsSciPysLeastSquaresDoes() {
        Mds mds = scale(30, (i, j) -> (i + j) % 7 == 0 ? Double.NaN : distance(i, j, 5));
        assertThat(mds.stress()).isCloseTo(0.08453708278523417, within(1e-6));
        assertThat(distances(mds)).startsWith(new double[] {1.595407, 1.146908, 1.139046}, within(2e-3));
    }

    @Test
    void recoversAPlaneAndItsMissingPairsOnAnyNumberOfThreads() {
        Rdm.Dissimilarity gappy = (i, j) -> (i * 31 + j * 17) % 5 == 0 ? Double.NaN : distance(i, j, 2);
        double[] fitted = distances(scale(300, gappy));
        double[] truth = Rdm.of("truth", Labels.positional(300), (i, j) -> distance(i, j, 2))
                .upperTriangle();
        assertThat(fitted).containsExactly(truth, within(1e-5));
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(threads == 1 ? 3 : 1);
            assertThat(distances(scale(300, gappy))).isEqualTo(fitted);
        } finally {
            Parallel.useThreads(threads);
        }
    }

    @Test
    void aLineLiesAlongX() {
        Mds mds = scale(5, (i, j) -> j - i);
        for (int i = 0; i < 5; i++) {
            assertThat(mds.x(i)).isCloseTo(i - 2, within(1e-4));
            assertThat(mds.y(i)).isCloseTo(0, within(1e-2));
        }
    }

    @Test
    void degenerateInputsGiveNumbers() {
        assertThat(distances(scale(2, (i, j) -> 3))).containsExactly(new double[] {3}, within(1e-9));
        assertThat(distances(scale(3, (i, j) -> 1))).containsExactly(new double[] {1, 1, 1}, within(1e-9));
        assertThat(distances(scale(4, (i, j) -> -1))).containsOnly(0);
        assertThat(scale(4, (i, j) -> 0).stress()).isZero();
        // Four equidistant points are best as a square, which leaves (3 − 2√2)/6 of the sum of squares.
        assertThat(scale(4, (i, j) -> 1).stress()).isCloseTo(Math.sqrt((3 - 2 * Math.sqrt(2)) / 6), within(1e-5));
    }

    @Test
    void namesAConditionThatNothingPlaces() {
        assertThatThrownBy(() -> scale(4, (i, j) -> i / 2 == j / 2 ? 1 : Double.NaN))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("'1' to '3'");
    }
}
