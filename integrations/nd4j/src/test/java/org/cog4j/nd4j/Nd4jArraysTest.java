package org.cog4j.nd4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;

class Nd4jArraysTest {
    private static final Labels AB = Labels.of("a", "b");
    private static final Labels ABC = Labels.of("a", "b", "c");

    private static INDArray counting(long... shape) {
        return Nd4j.arange((double) LongStream.of(shape).reduce(1, (a, b) -> a * b))
                .reshape('c', shape);
    }

    @ParameterizedTest
    @CsvSource({"FLOAT,c", "FLOAT,f", "DOUBLE,f", "HALF,c", "INT,f", "LONG,c", "UBYTE,c"})
    void readsEveryTypeAndOrderByIndex(DataType type, char order) {
        INDArray array = counting(2, 3, 2).castTo(type).dup(order);
        Tensor tensor = Nd4jArrays.toTensor(array);
        assertThat(tensor.shape()).containsExactly(2, 3, 2);
        assertThat(tensor.toArray()).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
        assertThat(Nd4jArrays.toPatterns(array, AB).row(1)).containsExactly(6, 7, 8, 9, 10, 11);
    }

    @Test
    void readsViews() {
        INDArray matrix = counting(3, 4);
        assertThat(Nd4jArrays.toTensor(matrix.getRow(1)).toArray()).containsExactly(4, 5, 6, 7);
        assertThat(Nd4jArrays.toTensor(matrix.getColumn(2, true)).toArray()).containsExactly(2, 6, 10);
        INDArray corners = matrix.get(NDArrayIndex.interval(0, 2, 3), NDArrayIndex.interval(1, 2, 4));
        assertThat(Nd4jArrays.toTensor(corners.transpose()).toArray()).containsExactly(1, 9, 3, 11);
        assertThat(Nd4jArrays.toTensor(matrix.getRow(0).gt(1)).toArray()).containsExactly(0, 0, 1, 1);
    }

    @Test
    void scalarsKeepRankZero() {
        Tensor scalar = Nd4jArrays.toTensor(Nd4j.scalar(2.5));
        assertThat(scalar.shape()).isEmpty();
        assertThat(Nd4jArrays.of(scalar).rank()).isZero();
        assertThat(Nd4jArrays.of(scalar).getFloat(0)).isEqualTo(2.5f);
    }

    @ParameterizedTest
    @CsvSource({"cpu", "nd4j"})
    void sharesNoMemoryWithATensor(String backend) {
        INDArray source = counting(2, 2);
        INDArray kept;
        try (Scope scope = Scope.on(Backends.named(backend))) {
            Tensor tensor = Nd4jArrays.toTensor(source);
            source.assign(-1);
            Nd4jArrays.of(tensor).assign(-2);
            kept = Nd4jArrays.of(tensor);
        }
        assertThat(kept.toFloatMatrix()).isDeepEqualTo(new float[][] {{0, 1}, {2, 3}});
    }

    @Test
    void imagesHaveChannelsFirstFromZeroToOne() {
        Image image = Image.of(2, 1, new byte[] {(byte) 255, 0, 51, 0, 102, 0});
        Images images = Images.of(AB, i -> i == 1 ? image : Image.of(2, 1, new byte[6]));
        INDArray array = Nd4jArrays.of(images);
        assertThat(array.shape()).containsExactly(2, 3, 1, 2);
        assertThat(array.slice(1).ravel().toFloatVector()).containsExactly(1, 0, 0, 0.4f, 0.2f, 0);
        Images back = Nd4jArrays.toImages(array, AB);
        array.assign(0);
        assertThat(back.get(1)).isEqualTo(image);
        assertThat(back.labels()).isEqualTo(AB);
    }

    @Test
    void oneChannelIsGrey() {
        Image image = Nd4jArrays.toImages(counting(2, 1, 2, 3).div(255), AB).get(1);
        assertThat(image.width()).isEqualTo(3);
        assertThat(image.pixel(0, 1)).isEqualTo(0x090909);
    }

    @Test
    void imagesOfMixedSizesNeedResizing() {
        Images images = Images.of(AB, i -> Image.of(i + 1, 1, new byte[3 * i + 3]));
        assertRefused(() -> Nd4jArrays.of(images), "'b' has 2 × 1");
        assertThat(Nd4jArrays.of(images, 5, 4).shape()).containsExactly(2, 3, 4, 5);
    }

    @Test
    void patternsKeepDoublePrecision() {
        double[][] rows = {{Math.PI, Double.NaN, 1e-300}, {1, 2, 3}};
        INDArray array = Nd4jArrays.of(Patterns.of(AB, rows));
        assertThat(Arrays.deepEquals(array.toDoubleMatrix(), rows)).isTrue();
        assertThat(Nd4jArrays.toPatterns(array, AB).row(0)).isEqualTo(rows[0]);
    }

    @Test
    void anRdmIsASquareMatrix() {
        Rdm rdm = Rdm.of("people", ABC, new double[] {0.1, Double.NaN, 3});
        INDArray array = Nd4jArrays.of(rdm);
        assertThat(array.getRow(1).toDoubleVector()).containsExactly(0.1, 0, 3);
        assertThat(Nd4jArrays.toRdm(array, "people", ABC)).isEqualTo(rdm);
    }

    @Test
    void refusesArraysThatDoNotFit() {
        assertRefused(() -> Nd4jArrays.toTensor(Nd4j.empty()), "is empty");
        assertRefused(() -> Nd4jArrays.toTensor(Nd4j.create("text")), "UTF8");
        assertRefused(() -> Nd4jArrays.toPatterns(counting(3, 2), AB), "of shape [3, 2]");
        assertRefused(() -> Nd4jArrays.toPatterns(Nd4j.scalar(1), AB), "of shape []");
        assertRefused(() -> Nd4jArrays.toImages(counting(2, 4, 4, 3), AB), "[2, 3 or 1, height, width]");
        assertRefused(() -> Nd4jArrays.toImages(counting(2, 1, 1, 2), AB), "'b' has the value 2.0");
        assertRefused(
                () -> Nd4jArrays.toImages(
                        Nd4j.createFromArray(new float[] {0, Float.NaN}).reshape(2, 1, 1, 1), AB),
                "NaN");
        assertRefused(() -> Nd4jArrays.toRdm(counting(2, 3), "m", AB), "[2, 2]");
        assertRefused(
                () -> Nd4jArrays.toRdm(Nd4j.createFromArray(new double[][] {{0, 1}, {2, 0}}), "m", AB),
                "not symmetric");
        assertRefused(() -> Nd4jArrays.toRdm(Nd4j.ones(2, 2), "m", AB), "diagonal");
    }

    private static void assertRefused(Runnable conversion, String cause) {
        assertThatThrownBy(conversion::run)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
