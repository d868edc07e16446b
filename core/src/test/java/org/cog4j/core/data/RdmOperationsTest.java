package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.core.data.TestFiles.fixture;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The reference values come from src/test/python/rdm_reference.py. */
class RdmOperationsTest {
    private static final Rdms WHOLE = Rdms.read(fixture("scans.h5"));
    private static final Rdms GAPPY = Rdms.read(fixture("gappy.h5"));
    private static final Labels ABC = Labels.of("a", "b", "c");

    private static Map<String, double[][]> reference;

    @BeforeAll
    static void readReference() throws IOException {
        reference = new ObjectMapper().readValue(fixture("operations.json").toFile(), new TypeReference<>() {});
    }

    private static void assertAgrees(String name, Rdms rdms) {
        assertThat(rdms.size()).as(name).isEqualTo(reference.get(name).length);
        for (int i = 0; i < rdms.size(); i++) {
            assertThat(rdms.get(i).upperTriangle())
                    .as(name)
                    .containsExactly(reference.get(name)[i], within(1e-12));
        }
    }

    @Test
    void transformsAgreeAndLeaveTheirInput() {
        assertAgrees("rank", GAPPY.transform(RdmTransform.RANK));
        assertAgrees("sqrt", GAPPY.transform(RdmTransform.SQRT));
        assertAgrees("positive", GAPPY.transform(RdmTransform.POSITIVE));
        assertAgrees("min-max", WHOLE.transform(RdmTransform.MIN_MAX));
        assertAgrees("geotopological", WHOLE.transform(RdmTransform.geotopological(0.15, 0.8)));
        assertAgrees("geodesic", WHOLE.transform(RdmTransform.GEODESIC));
        assertThat(GAPPY).isEqualTo(Rdms.read(fixture("gappy.h5")));
        assertThat(GAPPY.transform(RdmTransform.SQRT).get(0).descriptors())
                .containsEntry(Rdm.MEASURE, "root of squared euclidean")
                .containsEntry("subject", "ann");
    }

    @Test
    void transformsPassOverMissingPairsAndWorkAtAnyScale() {
        Rdm small = Rdm.of("small", Labels.positional(4), new double[] {0.1, 0.2, Double.NaN, 0.3, 0.4, 0.5});
        assertThat(small.transform(RdmTransform.MIN_MAX).upperTriangle())
                .containsExactly(new double[] {0, 0.25, Double.NaN, 0.5, 0.75, 1}, within(1e-12));
        assertThat(small.transform(RdmTransform.geotopological(0.25, 0.75)).upperTriangle())
                .containsExactly(new double[] {0, 0, Double.NaN, 0.5, 1, 1}, within(1e-12));
        assertThat(small.transform(RdmTransform.GEODESIC).upperTriangle())
                .containsExactly(new double[] {0, 0.25, Double.NaN, 0.25, 0.75, 1}, within(1e-12));
        assertThat(Rdm.of("zeros", ABC, new double[] {0.0, -0.0, -1})
                        .transform(RdmTransform.RANK)
                        .upperTriangle())
                .containsExactly(2.5, 2.5, 1);
    }

    @Test
    void transformsRefuseWhatHasNoAnswer() {
        assertThatThrownBy(() -> Rdm.of("flat", ABC, (i, j) -> 2).transform(RdmTransform.MIN_MAX))
                .hasMessageContaining("'flat' is constant");
        Rdm apart = Rdm.of("apart", ABC, new double[] {0, 1, 1});
        assertThatThrownBy(() -> apart.transform(RdmTransform.GEODESIC))
                .hasMessageContaining("'a' and 'c' has no geodesic");
        assertThatThrownBy(() -> apart.transform(RdmTransform.of("odd", d -> Math.sqrt(-d))))
                .hasMessageContainingAll("'a' and 'c'", "NaN");
    }

    @Test
    void selectsAndOrdersWithTheDescriptors() {
        assertAgrees("where", GAPPY.where("subject", "bob"));
        assertAgrees("whereConditions", GAPPY.whereConditions("kind", "tool", "body"));
        assertAgrees("sorted", GAPPY.sortConditionsBy("kind"));
        Rdms shuffled = GAPPY.selectConditions(List.of("hand", "cat", "key", "dog", "cup", "eye"));
        assertAgrees("shuffled", shuffled);
        assertThat(shuffled.conditionDescriptors().get("kind")).startsWith("body", "animal", "tool");
        Rdms both = Rdms.concat(List.of(WHOLE, shuffled.withDescriptor("region", "V1")));
        assertAgrees("concat", both);
        assertThat(both.conditionDescriptors()).isEqualTo(WHOLE.conditionDescriptors());
        assertThat(both.splitBy("region").get("IT")).isEqualTo(WHOLE);
        assertThat(WHOLE.sortBy("session")).isEqualTo(WHOLE.select(2, 3, 0, 1));
    }

    @Test
    void namesWhatItCannotFind() {
        assertThatThrownBy(() -> WHOLE.where("subject", "Ann")).hasMessageContainingAll("'Ann'", "'ann', 'bob'");
        assertThatThrownBy(() -> WHOLE.averageBy("person")).hasMessageContainingAll("'person'", "'subject'");
        assertThatThrownBy(() -> WHOLE.selectConditions(List.of("cat", "cow"))).hasMessageContaining("'cow'");
        assertThatThrownBy(() -> WHOLE.selectConditions(List.of("cat", "cat"))).hasMessageContaining("label 'cat'");
    }

    @Test
    void averagesWhatIsPresent() {
        assertAgrees("mean", Rdms.of(GAPPY.mean()));
        assertAgrees("weighted", Rdms.of(WHOLE.weightedMean(1, 2, 0.5, 4)));
        Rdms people = GAPPY.averageBy("subject");
        assertAgrees("people", people);
        assertThat(people.names()).containsExactly("ann", "bob");
        assertThat(people.descriptors()).containsOnlyKeys("region", "tesla", "subject", Rdm.MEASURE);
        assertThat(people.conditionDescriptors()).isEqualTo(GAPPY.conditionDescriptors());
    }

    @Test
    void makesCategoricalModels() {
        assertAgrees(
                "categorical",
                Rdms.of(Rdm.categorical(
                        "kind", WHOLE.labels(), WHOLE.conditionDescriptors().get("kind"))));
        assertThat(Rdm.categorical("kind", ABC, List.of("x", "", "x")).upperTriangle())
                .containsExactly(Double.NaN, 0, Double.NaN);
    }

    @ParameterizedTest
    @EnumSource
    void combinesPartialRdms(Rescaling rescaling) {
        List<String> subsets = List.of("cat cup dog eye", "hand eye dog", "key cat hand eye", "cup cat key");
        Rdms partials = Rdms.ofPartials(IntStream.range(0, 4)
                .mapToObj(i -> {
                    Labels labels = Labels.of(subsets.get(i).split(" "));
                    return Rdm.of("trial", labels, reference.get("trials")[i])
                            .withConditionDescriptor("word", labels.asList());
                })
                .toList());
        assertAgrees("partials", partials);
        assertAgrees(rescaling.name(), rescaling.rescale(partials));
        Rdm combined = rescaling.combine(partials);
        assertAgrees(rescaling + " mean", Rdms.of(combined));
        assertThat(combined.conditionDescriptors().get("word"))
                .isEqualTo(WHOLE.labels().asList());
    }
}
