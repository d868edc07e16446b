package org.cog4j.core.layer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.core.conformance.Reference.assertClose;

import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayersTest {
    private static final Seed SEED = Seed.of(1);

    @Test
    void batchNormTrainsOnTheBiasedVarianceAndRecordsTheUnbiased() {
        BatchNorm norm = BatchNorm.of(2);
        Tensor x = Tensor.of(new float[] {1, 10, 3, 30}, 2, 2);
        assertClose(norm.forward(x, Pass.training(SEED)), new double[] {-1, -1, 1, 1}, 1e-5);
        assertClose(norm.parameters().get("running_mean").value(), new double[] {0.2, 2}, 1e-6);
        assertClose(norm.parameters().get("running_var").value(), new double[] {1.1, 20.9}, 1e-6);
        assertClose(norm.forward(x.slice(0, 0, 1)), new double[] {0.8 / Math.sqrt(1.1), 8 / Math.sqrt(20.9)}, 1e-5);
    }

    @Test
    void layerNormStandardisesEachRow() {
        Tensor y = LayerNorm.of(2).forward(Tensor.of(new float[] {1, 3, 1030, 1010}, 2, 2));
        assertClose(y, new double[] {-1, 1, 1, -1}, 1e-5);
    }

    @Test
    void dropoutKeepsTheMeanAndOnlyActsInTraining() {
        Layer dropout = Layer.dropout(0.75);
        Tensor ones = Tensor.full(1, 40_000);
        Pass pass = Pass.training(SEED);
        Tensor first = dropout.forward(ones, pass);
        assertThat(first.toArray()).containsOnly(0, 4);
        assertThat(first.mean().item()).isCloseTo(1, within(0.03f));
        assertThat(dropout.forward(ones, pass).toArray()).isNotEqualTo(first.toArray());
        assertThat(dropout.forward(ones)).isSameAs(ones);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "3,1", "5,1", "1,2", "2,2", "3,2", "4,2", "7,2", "4,4", "5,3"})
    void theStrideAloneChangesTheSize(int size, int stride) {
        Tensor x = Tensor.zeros(1, 12, 24, 2);
        assertThat(Convolution.of(2, 3, size, stride, SEED).forward(x).shape())
                .containsExactly(1, 12 / stride, 24 / stride, 3);
        assertThat(Convolution.transposed(2, 3, size, stride, SEED).forward(x).shape())
                .containsExactly(1, 12 * stride, 24 * stride, 3);
    }

    @Test
    void initialWeightsKeepTheScaleThroughARelu() {
        Tensor x = Tensor.normal(SEED, 4, 24, 24, 32);
        for (Layer layer : new Layer[] {
            Dense.of(32, 64, SEED), Convolution.of(32, 64, 3, 1, SEED), Convolution.transposed(32, 64, 4, 2, SEED)
        }) {
            assertThat(layer.forward(x).relu().square().mean().item()).isCloseTo(1, within(0.12f));
        }
    }

    @Test
    void stateMovesOnlyBetweenLikeNetworks() {
        Layer source = Sequential.of(Dense.of(2, 3, SEED), Layer.relu(), BatchNorm.of(3));
        Layer target = Sequential.of(Dense.of(2, 3, Seed.of(2)), Layer.relu(), BatchNorm.of(3));
        assertThat(source.state().keySet())
                .containsExactly("0.weight", "0.bias", "2.weight", "2.bias", "2.running_mean", "2.running_var");
        target.restore(source.state());
        Tensor x = Tensor.normal(SEED, 4, 2);
        assertClose(target.forward(x), source.forward(x), 0);
        assertThatThrownBy(() -> Sequential.of(Dense.of(2, 4, SEED)).restore(source.state()))
                .hasMessage("parameter '0.bias' is [3] in the saved state but [4] in this network");
    }
}
