package org.cog4j.metrics.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.random.Seed;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpectraTest {
    @ParameterizedTest
    @CsvSource({"1,1,1", "2,2,1", "3,1,1e150", "40,5,1e-150", "40,60,1", "300,400,1"})
    void theEigenvaluesOfAGramMatrixAreItsSingularValues(int size, int rank, double scale) {
        double[][] gram = Matrices.gram(Rows.of(random(size, rank)));
        double[] expected = SingularOps_DDRM.singularValues(new DMatrixRMaj(gram));
        Arrays.sort(expected);
        Arrays.stream(gram).forEach(row -> Arrays.setAll(row, j -> scale * row[j]));
        assertThat(Arrays.stream(Spectra.eigenvalues(gram))
                        .map(value -> value / scale)
                        .sorted()
                        .toArray())
                .containsExactly(expected, within(1e-13 * expected[size - 1]));
    }

    @Test
    void matricesThatNeedNoReflectionKeepTheirEigenvalues() {
        assertThat(Spectra.eigenvalues(new double[][] {{2, 0, 0}, {0, -1, 0}, {0, 0, 0}}))
                .containsExactlyInAnyOrder(2, -1, 0);
        assertThat(Spectra.eigenvalues(new double[3][3])).containsOnly(0);
    }

    @Test
    void aMatrixOfLowRankHasAFactorOfThatRank() {
        double[][] points = random(30, 4);
        Arrays.fill(points[0], 0);
        double[][] gram = Matrices.gram(Rows.of(points));
        double[][] factor = Spectra.factor(gram, Arrays.copyOf(new double[] {1}, 30));
        assertThat(factor).hasDimensions(4, 30);
        double[][] again = Matrices.columnGram(Rows.of(factor));
        IntStream.range(0, 30).forEach(i -> assertThat(again[i]).containsExactly(gram[i], within(1e-13)));
    }

    @Test
    void aFactorLeavesOutNegativeEigenvaluesThatTheDiagonalHides() {
        double[][] matrix = {{0, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 2}, {0, 0, 2, 0}};
        assertThat(Matrices.columnGram(Rows.of(Spectra.factor(matrix, new double[] {1, 0, 0, 0})))[2])
                .containsExactly(new double[] {0, 0, 1, 1}, within(1e-14));
    }

    private static double[][] random(int rows, int columns) {
        return IntStream.range(0, rows)
                .mapToObj(i -> Seed.of(i).generator().doubles(columns, -1, 1).toArray())
                .toArray(double[][]::new);
    }
}
