package org.cog4j.core.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MuonTest {
    private static DMatrixRMaj matrix(Tensor tensor) {
        float[] values = tensor.toArray();
        double[] doubles =
                IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
        return new DMatrixRMaj(tensor.length(0), tensor.length(1), true, doubles);
    }

    /** Gradients often have far lower rank than size. */
    @ParameterizedTest
    @CsvSource({"72,16,16", "10,24,10", "200,64,3"})
    void agreesWithThePlainIterationInDoublePrecision(int rows, int columns, int rank) {
        Tensor gradient = Tensor.normal(Seed.of(1), rows, rank).matmul(Tensor.normal(Seed.of(2), rank, columns));
        DMatrixRMaj x = matrix(gradient);
        NormOps_DDRM.normalizeF(x);
        for (int i = 0; i < 5; i++) {
            DMatrixRMaj gram = CommonOps_DDRM.multTransB(x, x, null);
            DMatrixRMaj factor = CommonOps_DDRM.add(-4.775, gram, 2.0315, CommonOps_DDRM.mult(gram, gram, null), null);
            x = CommonOps_DDRM.add(3.4445, x, CommonOps_DDRM.mult(factor, x, null), null);
        }
        DMatrixRMaj error = CommonOps_DDRM.subtract(matrix(MuonStep.orthogonalised(gradient)), x, null);
        assertThat(NormOps_DDRM.normF(error) / NormOps_DDRM.normF(x)).isLessThan(5e-3);
    }

    @Test
    void convolutionsMoveByMuonsRateAndTheRestByAdams() {
        Parameter filter = new Parameter(Tensor.zeros(1, 1, 1, 1));
        Parameter bias = new Parameter(Tensor.zeros(1));
        Trainer.of(Optimizer.muon(0.5, Optimizer.adam(0.01)))
                .train(
                        () -> Map.of("filter", filter, "bias", bias),
                        1,
                        (items, pass) -> pass.use(filter)
                                .sum()
                                .plus(pass.use(bias).sum())
                                .times(7));
        double singular = 1;
        for (int i = 0; i < 5; i++) {
            singular *= 3.4445 - 4.775 * Math.pow(singular, 2) + 2.0315 * Math.pow(singular, 4);
        }
        assertThat((double) filter.value().item()).isCloseTo(-0.5 * singular, within(1e-4));
        assertThat(bias.value().item()).isCloseTo(-0.01f, within(1e-6f));
    }

    @Test
    void aStreamIsTakenInOrderAsItsRateFalls() {
        Parameter weight = new Parameter(Tensor.zeros(1));
        List<Integer> seen = new ArrayList<>();
        Trainer.of(Optimizer.sgd(1))
                .withoutShuffling()
                .withBatchSize(2)
                .withSchedule(Schedule.linearDecay(0.5))
                .train(() -> Map.of("weight", weight), 8, (items, pass) -> {
                    IntStream.of(items).forEach(seen::add);
                    return pass.use(weight).sum();
                });
        assertThat(seen).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(weight.value().item()).isEqualTo(-3.5f);
    }
}
