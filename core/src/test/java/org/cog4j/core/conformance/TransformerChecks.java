package org.cog4j.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.core.conformance.Reference.assertClose;

import java.util.function.UnaryOperator;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A transformer's steps. A tracked input takes the composed form, and so checks the fused one where there is one. */
abstract class TransformerChecks extends OnBackend {
    @Test
    void knownValues() {
        assertClose(vector(-50, -1, 0, 2).gelu(), new double[] {0, -0.15865525, 0, 1.95449974}, 1e-6);
        assertClose(vector(1, 5).layerNorm(vector(3, 6), vector(1, 0), 5), new double[] {-1, 4}, 1e-6);
        // The first query weighs the values 1 to 3, and the second evenly.
        Tensor tokens = vector((float) Math.log(3), 0, 4, 0, 1, 8).reshape(1, 2, 3);
        assertClose(tokens.attention(1), new double[] {7, 6}, 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"1,1,1,1", "2,5,3,7", "2,50,2,16", "1,197,2,64", "1,33,1,80"})
    void bothFormsAgree(int batch, int tokens, int heads, int depth) {
        Tensor x = random(batch, tokens, 3 * heads * depth).times(2);
        Tensor weight = random(x.length(2));
        assertBothFormsAgree(x, Tensor::gelu);
        assertBothFormsAgree(x.plus(10), t -> t.layerNorm(weight, weight.sin(), 1e-6f));
        assertBothFormsAgree(x, t -> t.attention(heads));
    }

    @Test
    void attentionSurvivesScoresFarFromZero() {
        Tensor tokens = vector(100, 50, 4, -100, 60, 8).reshape(1, 2, 3);
        assertThat(tokens.attention(1).toArray()).containsExactly(8, 4);
    }

    private static void assertBothFormsAgree(Tensor x, UnaryOperator<Tensor> step) {
        assertClose(step.apply(x), step.apply(x.tracked()), 2e-5);
    }
}
