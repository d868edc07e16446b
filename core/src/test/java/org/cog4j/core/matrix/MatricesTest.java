package org.cog4j.core.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.cog4j.core.random.Seed;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatricesTest {
    @ParameterizedTest
    @CsvSource({"1,1,1", "3,2001,70", "7,97,5", "197,99,201", "50,2000,9"})
    void productsAgreeWithEjml(int rows, int depth, int columns) {
        double[][] a = random(rows, depth);
        double[][] b = random(depth, columns);
        DMatrixRMaj product = CommonOps_DDRM.mult(new DMatrixRMaj(a), new DMatrixRMaj(b), null);
        assertClose(Matrices.multiply(a, b), product);
        assertClose(Matrices.multiplyByTranspose(a, Matrices.transpose(b)), product);
        assertClose(Matrices.multiplyColumns(Rows.of(Matrices.transpose(a)), Rows.of(b)), product);
        assertClose(
                Matrices.columnGram(Rows.of(b)),
                CommonOps_DDRM.multTransA(new DMatrixRMaj(b), new DMatrixRMaj(b), null));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 48, 49, 251})
    void choleskyFactorsSolvesAndInverts(int size) {
        double[][] gram = Matrices.gram(Rows.of(random(size, 30)));
        DMatrixRMaj shifted = CommonOps_DDRM.add(new DMatrixRMaj(gram), 0.5, CommonOps_DDRM.identity(size), null);
        Cholesky cholesky = Cholesky.of(gram, 0.5);
        double[][] factor = cholesky.factor();
        assertClose(Matrices.multiplyByTranspose(factor, factor), shifted);
        assertClose(Matrices.multiply(cholesky.inverseFactor(), factor), CommonOps_DDRM.identity(size));
        for (int count : new int[] {2, 70}) {
            double[][] sides = random(count, size);
            assertClose(sides, CommonOps_DDRM.mult(new DMatrixRMaj(cholesky.solveEach(sides)), shifted, null));
        }
    }

    @ParameterizedTest
    @CsvSource({"1,1,1,0", "7,33,3,2", "6,1153,6,1", "3,40001,1,1"})
    void innerProductsAgreeWithEjml(int rows, int length, int left, int right) {
        double[][] x = random(rows, length);
        DMatrixRMaj gram = CommonOps_DDRM.multTransB(new DMatrixRMaj(x), new DMatrixRMaj(x), null);
        InnerProducts products = InnerProducts.of(Rows.of(x), left, right);
        for (int i = 0; i < rows; i++) {
            assertThat(products.square(i)).isCloseTo(gram.get(i, i), within(1e-9));
            for (int j = right; j < rows && i < left; j++) {
                assertThat(products.between(i, j)).isCloseTo(gram.get(i, j), within(1e-9));
            }
        }
    }

    @Test
    void choleskyRefusesAnIndefiniteMatrix() {
        assertThatThrownBy(() -> Cholesky.of(new double[][] {{1, 2}, {2, 1}}, 0))
                .isInstanceOf(ArithmeticException.class);
    }

    private static double[][] random(int rows, int columns) {
        var random = Seed.of(rows).derive(columns).generator();
        double[][] values = new double[rows][];
        Arrays.setAll(values, i -> random.doubles(columns, -1, 1).toArray());
        return values;
    }

    private static void assertClose(double[][] actual, DMatrixRMaj expected) {
        assertThat(CommonOps_DDRM.elementMaxAbs(CommonOps_DDRM.subtract(new DMatrixRMaj(actual), expected, null)))
                .isLessThan(1e-10);
    }
}
