package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.cog4j.metrics.rsa.Fixtures.numbers;
import static org.cog4j.metrics.rsa.Fixtures.rdms;
import static org.cog4j.metrics.rsa.Fixtures.rows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RsatoolboxAgreementTest {
    private static final JsonNode REFERENCE = Fixtures.reference();
    private static final Offset<Double> ROUNDING = within(1e-12);

    @Test
    void estimators() {
        double[][] rows = rows(REFERENCE.get("patterns"));
        Patterns patterns = Patterns.of(Labels.positional(rows.length), rows);
        assertThat(RdmEstimator.euclidean().estimate(patterns).upperTriangle())
                .containsExactly(numbers(REFERENCE.at("/estimates/euclidean")), ROUNDING);
        assertThat(RdmEstimator.correlation().estimate(patterns).upperTriangle())
                .containsExactly(numbers(REFERENCE.at("/estimates/correlation")), ROUNDING);
    }

    @ParameterizedTest
    @EnumSource(names = {"COSINE", "CORR", "SPEARMAN", "RHO_A", "TAU_A"})
    void scoresTestsAndCeilingsWithTiesAndGaps(RdmComparator comparator) {
        assertThat(REFERENCE.get("evaluations")).hasSize(3);
        for (JsonNode example : REFERENCE.get("evaluations")) {
            JsonNode expected = example.get("results").get(comparator.id());
            Evaluation actual = evaluate(Evaluator.of(comparator), example);
            for (int m = 0; m < expected.get("scores").size(); m++) {
                ModelScore model = actual.models().get(m);
                assertThat(model.subjectScores().stream()
                                .mapToDouble(score -> score)
                                .toArray())
                        .containsExactly(numbers(expected.get("scores").get(m)), ROUNDING);
                assertThat(model.standardError())
                        .hasValueCloseTo(expected.get("standardError").get(m).asDouble(), ROUNDING);
                assertThat(model.pZero())
                        .hasValueCloseTo(expected.get("pZero").get(m).asDouble(), ROUNDING);
            }
            RdmCeiling ceiling = actual.ceiling().orElseThrow();
            assertThat(new double[] {ceiling.lower(), ceiling.upper()})
                    .containsExactly(numbers(expected.get("ceiling")), ROUNDING);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SUBJECTS", "CONDITIONS", "BOTH"})
    void bootstrapErrorsToWithinSamplingNoise(Resampling resampling) {
        JsonNode example = REFERENCE.get("bootstrap");
        Evaluation actual =
                evaluate(Evaluator.of(RdmComparator.RHO_A).withBootstrap(5000, resampling, Seed.of(1)), example);
        double[] expected = numbers(example.get("standardError").get(resampling.name()));
        for (int m = 0; m < expected.length; m++) {
            assertThat(actual.models().get(m).standardError().orElseThrow())
                    .isCloseTo(expected[m], withinPercentage(5));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"COSINE", "CORR", "SPEARMAN", "TAU_A"})
    void humanInferiorTemporalCortex(RdmComparator comparator) throws IOException {
        Path folder = Path.of(System.getProperty("cog4j.data", ""), "objects92");
        assumeTrue(Files.isDirectory(folder), "the 92-object data are not in " + folder);
        JsonNode expected = new ObjectMapper()
                .readTree(folder.resolve("expected.json").toFile())
                .get(comparator.id());

        Evaluation actual = Evaluator.of(comparator)
                .evaluate(Rdms.read(folder.resolve("92_modelRDMs.mat")), Rdms.read(folder.resolve("human_it.npy")));

        assertThat(actual.models())
                .hasSize(8)
                .allSatisfy(model -> assertThat(model.score())
                        .isCloseTo(expected.get("scores").get(model.name()).asDouble(), within(1e-6)));
        RdmCeiling ceiling = actual.ceiling().orElseThrow();
        assertThat(ceiling.lower()).isCloseTo(expected.at("/ceiling/lower").asDouble(), within(1e-6));
        assertThat(ceiling.upper()).isCloseTo(expected.at("/ceiling/upper").asDouble(), within(1e-6));
    }

    private static Evaluation evaluate(Evaluator evaluator, JsonNode example) {
        return evaluator.evaluate(rdms(rows(example.get("models"))), rdms(rows(example.get("data"))));
    }
}
