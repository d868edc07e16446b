package org.cog4j.metrics.rsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.metrics.rsa.Fixtures.numbers;
import static org.cog4j.metrics.rsa.Fixtures.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.volume.Volume;
import org.cog4j.metrics.rsa.noise.NoiseCovariance;
import org.cog4j.metrics.rsa.noise.NoiseEstimator;
import org.cog4j.metrics.rsa.searchlight.Mask;
import org.cog4j.metrics.rsa.searchlight.Searchlight;
import org.cog4j.metrics.rsa.searchlight.SearchlightMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds the estimators to what src/test/python/estimator_reference.py got from rsatoolbox. */
class EstimatorAgreementTest {
    private static final double TOLERANCE = 1e-9;
    private static JsonNode reference;
    private static Labels names;

    @BeforeAll
    static void read() throws IOException {
        reference = new ObjectMapper().readTree(EstimatorAgreementTest.class.getResourceAsStream("estimators.json"));
        names = Labels.of(texts(reference.get("names")));
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    private static Patterns unlabelled(double[][] rows) {
        return Patterns.of(Labels.positional(rows.length), rows);
    }

    private static Patterns data(String name) {
        JsonNode data = reference.get("data").get(name);
        return unlabelled(rows(data.get("values")))
                .withDescriptor("image", texts(data.get("image")))
                .withDescriptor("run", texts(data.get("run")));
    }

    private static String constant(JsonNode name) {
        return name.asText().toUpperCase(Locale.ROOT);
    }

    private static RdmEstimator estimator(JsonNode options) {
        RdmEstimator estimator = Stream.of(
                        RdmEstimator.euclidean(),
                        RdmEstimator.correlation(),
                        RdmEstimator.mahalanobis(),
                        RdmEstimator.crossnobis(),
                        RdmEstimator.poisson(),
                        RdmEstimator.poissonCv())
                .filter(each -> each.toString().equals(options.get("estimator").asText()))
                .findFirst()
                .orElseThrow()
                .withCondition("image");
        if (options.has("fold")) {
            estimator = estimator.withFold("run");
        }
        if (options.path("removeMean").asBoolean()) {
            estimator = estimator.withMeanRemoved();
        }
        if (options.has("prior")) {
            estimator = estimator.withPrior(numbers(options.get("prior"))[0], numbers(options.get("prior"))[1]);
        }
        if (options.has("unbalanced")) {
            estimator = estimator.withUnbalanced(PairWeighting.valueOf(constant(options.get("unbalanced"))));
        }
        return options.has("noise") ? withNoise(estimator, options) : estimator;
    }

    private static RdmEstimator withNoise(RdmEstimator estimator, JsonNode options) {
        NoiseEstimator method = NoiseEstimator.valueOf(constant(options.get("noise")));
        double[][] residuals =
                rows(reference.get("residuals").path(options.get("data").asText()));
        if (options.has("perFold")) {
            return estimator.withFoldNoise(Map.of(
                    "r1", method.fromResiduals(unlabelled(Arrays.copyOfRange(residuals, 0, 12))),
                    "r2", method.fromResiduals(unlabelled(Arrays.copyOfRange(residuals, 12, 24))),
                    "r3", method.fromResiduals(unlabelled(Arrays.copyOfRange(residuals, 24, 36)))));
        }
        return options.has("dof")
                ? estimator.withNoise(method.fromResiduals(
                        unlabelled(residuals), options.get("dof").asInt()))
                : estimator.withNoise(method);
    }

    private static void assertAgrees(Rdm rdm, JsonNode expected) {
        assertThat(rdm.alignTo(names).upperTriangle()).containsExactly(numbers(expected), within(TOLERANCE));
    }

    @TestFactory
    Stream<DynamicTest> everyEstimator() {
        return reference
                .get("cases")
                .valueStream()
                .map(each -> DynamicTest.dynamicTest(
                        each.toString(),
                        () -> assertAgrees(
                                estimator(each).estimate(data(each.get("data").asText())), each.get("expected"))));
    }

    @Test
    void covariancesAndTheirOtherForms() {
        Patterns residuals = unlabelled(rows(reference.get("residuals").get("uneven")));
        RdmEstimator crossnobis =
                RdmEstimator.crossnobis().withCondition("image").withFold("run");
        for (NoiseEstimator method : NoiseEstimator.values()) {
            NoiseCovariance noise = method.fromResiduals(residuals);
            double[][] expected =
                    rows(reference.get("covariances").get(method.name().toLowerCase(Locale.ROOT)));
            for (NoiseCovariance form :
                    List.of(noise, NoiseCovariance.of(expected), NoiseCovariance.ofPrecision(noise.precision()))) {
                for (int i = 0; i < expected.length; i++) {
                    assertThat(form.covariance()[i]).containsExactly(expected[i], within(TOLERANCE));
                }
                assertThat(crossnobis.withNoise(form).estimate(data("uneven")).upperTriangle())
                        .containsExactly(
                                crossnobis
                                        .withNoise(noise)
                                        .estimate(data("uneven"))
                                        .upperTriangle(),
                                within(TOLERANCE));
            }
        }
    }

    @Test
    void rdmsOverTime() {
        Patterns trials = data("wide");
        List<double[]> samples = new ArrayList<>();
        Map<String, List<String>> descriptors =
                Map.of("image", new ArrayList<>(), "run", new ArrayList<>(), "time", new ArrayList<>());
        for (int trial = 0; trial < trials.rows(); trial++) {
            for (int time = 0; time < 5; time++) {
                samples.add(Arrays.copyOfRange(trials.row(trial), 6 * time, 6 * time + 6));
                descriptors.get("image").add(trials.descriptors().get("image").get(trial));
                descriptors.get("run").add(trials.descriptors().get("run").get(trial));
                descriptors.get("time").add(10 * time + " ms");
            }
        }
        Patterns series = unlabelled(samples.toArray(double[][]::new));
        for (String name : descriptors.keySet()) {
            series = series.withDescriptor(name, descriptors.get(name));
        }
        Rdms movie =
                RdmEstimator.crossnobis().withCondition("image").withFold("run").estimateEach(series, "time");
        assertThat(movie.names()).containsExactly("0 ms", "10 ms", "20 ms", "30 ms", "40 ms");
        for (int time = 0; time < movie.size(); time++) {
            assertAgrees(movie.get(time), reference.get("movie").get(time));
        }

        Patterns course = series;
        RdmEstimator plain = RdmEstimator.euclidean().withCondition("image");
        assertThatThrownBy(() -> plain.estimate(course)).hasMessageContainingAll("5 values of 'time'", "--per time");
        assertThatThrownBy(() -> plain.estimateEach(course, "run")).hasMessageContaining("--per time");
        Patterns onsets =
                course.withDescriptor("time", Labels.positional(course.rows()).asList());
        assertThat(plain.estimate(onsets)).isEqualTo(plain.withFold("time").estimate(course));
    }

    @Test
    void searchlights() {
        assertMap(
                Searchlight.of(RdmEstimator.correlation().withCondition("image")),
                RdmComparator.CORR,
                "centres",
                "correlation");
        RdmEstimator crossnobis = RdmEstimator.crossnobis()
                .withCondition("image")
                .withFold("run")
                .withNoise(NoiseEstimator.SHRINKAGE_DIAG);
        assertMap(
                Searchlight.of(crossnobis).withRadius(1.5).withThreshold(0.9),
                RdmComparator.COSINE,
                "edgeCentres",
                "crossnobis");
    }

    private static void assertMap(Searchlight searchlight, RdmComparator comparator, String centres, String scores) {
        JsonNode expected = reference.get("searchlight");
        SearchlightMap map = searchlight.evaluate(
                data("brain"),
                Mask.of(Volume.of(List.of(3, 4, 5), numbers(expected.get("mask")))),
                List.of(Rdm.of("model", names, numbers(expected.get("model")))),
                comparator);
        int[] scored = IntStream.range(0, 60)
                .filter(voxel -> !Double.isNaN(map.scores().get(voxel, 0)))
                .toArray();
        assertThat(IntStream.of(scored).asDoubleStream().toArray()).isEqualTo(numbers(expected.get(centres)));
        assertThat(map.centres()).isEqualTo(scored.length);
        assertThat(IntStream.of(scored)
                        .mapToDouble(voxel -> map.scores().get(voxel, 0))
                        .toArray())
                .containsExactly(numbers(expected.get(scores)), within(TOLERANCE));
    }
}
