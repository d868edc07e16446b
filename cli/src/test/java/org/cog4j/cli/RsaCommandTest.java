package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RsaCommandTest {
    private static final Labels LABELS = Labels.of("a", "b", "c", "d");

    @TempDir
    Path folder;

    private Path ann;
    private Path bo;
    private Path shape;

    private Path save(String name, Labels labels, double... values) {
        Path file = folder.resolve(name + ".csv");
        Rdm.of(name, labels, values).write(file);
        return file;
    }

    @BeforeEach
    void saveRdms() {
        ann = save("ann", LABELS, 1, 2, 3, 4, 6, 5);
        bo = save("bo", LABELS, 1, 2, 3, 4, 5, 6);
        shape = save("shape", Labels.of("b", "a", "c", "d"), 2, 4, 5, 1, 3, 6);
    }

    private Run rsa(Object... more) {
        return Run.cog4j(Stream.concat(Stream.of("rsa", "--models", shape, "--data", ann), Stream.of(more))
                .toArray());
    }

    @Test
    void printsScoresAndCeiling() {
        JsonNode result = rsa(bo, "--comparator", "tau-a", "--json").json();
        assertThat(result.at("/models/0/name").asText()).isEqualTo("shape");
        assertThat(result.at("/models/0/score").asDouble()).isCloseTo(12.0 / 15, within(1e-12));
        assertThat(result.at("/models/0/standardError").asDouble()).isCloseTo(1.0 / 15, within(1e-12));
        assertThat(result.at("/models/0/pZero").asDouble()).isCloseTo(0.5 - Math.atan(12) / Math.PI, within(1e-12));
        assertThat(result.at("/ceiling/lower").asDouble()).isCloseTo(13.0 / 15, within(1e-12));
        assertThat(result.at("/ceiling/upper").asDouble()).isCloseTo(14.0 / 15, within(1e-12));
        assertThat(result.get("matchedBy").asText()).isEqualTo("label");
        assertThat(rsa(bo, "--comparator", "tau-a").out()).contains("shape  0.8000      0.0667", "0.8667 to 0.9333");
    }

    @Test
    void oneSubjectGivesOnlyAScore() {
        JsonNode result = rsa("--json").json();
        assertThat(result.get("comparator").asText()).isEqualTo("rho-a");
        assertThat(result.get("ceiling").isNull()).isTrue();
        assertThat(result.at("/models/0").fieldNames()).toIterable().containsExactly("name", "score");
    }

    @Test
    void saysWhenItAssumedAnOrder() {
        assertThat(rsa(save("plain", Labels.positional(4), 1, 2, 3, 4, 5, 6)).out())
                .contains("matched by position");
    }

    @Test
    void averagesTheScansOfEachSubject() {
        Path scans = folder.resolve("scans.h5");
        Rdms.of(
                        Rdm.of("first", LABELS, new double[] {0, 4, 3, 4, 6, 5}),
                        Rdm.of("only", LABELS, new double[] {1, 2, 3, 4, 5, 6}),
                        Rdm.of("second", LABELS, new double[] {2, 0, 3, 4, 6, 5}))
                .withDescriptor("person", List.of("ann", "bo", "ann"))
                .write(scans);
        assertThat(Run.cog4j("rsa", "--models", shape, "--data", scans, "--subject", "person", "--json")
                        .json())
                .isEqualTo(rsa(bo, "--json").json());
        assertThat(Run.cog4j("rsa", "--models", shape, "--data", scans).out())
                .contains("Subjects: 3, one for each RDM, but 'person' names only 2");
        rsa("--subject", "person").assertRefused("ann.csv", "'person'");
    }

    @Test
    void aBootstrapFollowsItsSeed() {
        assertThat(rsa(bo, "--resample", "subjects").out()).contains("1000 samples, resampling subjects");
        assertThat(rsa(bo, "--bootstrap", 50, "--seed", 7, "--json").json())
                .isEqualTo(rsa(bo, "--bootstrap", 50, "--seed", 7, "--resample", "both", "--threads", 1, "--json")
                        .json())
                .isNotEqualTo(rsa(bo, "--bootstrap", 50, "--json").json());
    }

    @Test
    void fitsModelsBesideFixedOnesAndReportsThem() throws IOException {
        Path out = folder.resolve("out");
        Path reversed = save("reversed", LABELS, 6, 5, 4, 3, 2, 1);
        JsonNode result = rsa(
                        bo,
                        "--select",
                        reversed,
                        shape,
                        "--select",
                        reversed,
                        "--weight",
                        shape,
                        reversed,
                        "--out",
                        out,
                        "--json")
                .json();
        assertThat(result.get("models").findValuesAsText("kind")).containsExactly("selected", "selected", "weighted");
        assertThat(result.at("/models/1/name").asText()).isEqualTo("selected 1");
        assertThat(result.at("/models/1/score")).isEqualTo(result.at("/models/0/score"));
        assertThat(result.at("/models/1/selected").asText()).isEqualTo("shape");
        assertThat(result.at("/models/2/score").asDouble()).isLessThan(-0.9);
        assertThat(result.at("/models/3/weights/0/weight").asDouble()).isEqualTo(1);
        assertThat(result.at("/crossValidation/subjectFolds").asInt()).isEqualTo(2);
        assertThat(Files.readString(out.resolve("report.html"))).contains("Fitted models", "held-out subjects");
        rsa(bo, "--weight").assertRefused("--weight");
        rsa("--weight", shape).assertRefused("2 subjects or 6 conditions");
        Run.cog4j("rsa", "--data", ann).assertRefused("--models");
    }

    @Test
    void correctsItsTests() {
        JsonNode result = rsa(bo, "--models", bo, "--correction", "bonferroni", "--permutations", 99, "--json")
                .json();
        assertThat(result.at("/models/0/corrected/pZero").asDouble())
                .isEqualTo(2 * result.at("/models/0/pZero").asDouble());
        assertThat(result.at("/models/1/pPermutation").asDouble()).isBetween(0.01, 0.15);
        assertThat(result.at("/differences/0/second").asText()).isEqualTo("bo");
        assertThat(result.at("/differences/0/difference").asDouble())
                .isEqualTo(result.at("/models/0/score").asDouble()
                        - result.at("/models/1/score").asDouble());
    }

    @Test
    void whitensWithTheConditionsCovariance() throws IOException {
        Path equal = Files.writeString(
                folder.resolve("equal.csv"), ",a,b,c,d\na,2,0,0,0\nb,0,2,0,0\nc,0,0,2,0\nd,0,0,0,2\n");
        Path unequal = Files.writeString(folder.resolve("unequal.csv"), "name,variance\nd,9\nb,1\nc,1\na,1\n");
        double plain = whitened();
        assertThat(whitened("--sigma-k", equal)).isCloseTo(plain, within(1e-12));
        assertThat(whitened("--sigma-k", unequal)).isNotCloseTo(plain, within(1e-3));
        rsa("--sigma-k", equal).assertRefused("cosine-cov");
    }

    private double whitened(Object... more) {
        return rsa(Stream.concat(Stream.of("--comparator", "cosine-cov", "--json"), Stream.of(more))
                        .toArray())
                .json()
                .at("/models/0/score")
                .asDouble();
    }

    @Test
    void writesAResultFolder() throws IOException {
        Path out = folder.resolve("out");
        Path report =
                Path.of(rsa(bo, "--out", out, "--json").json().get("report").asText());
        assertThat(Files.readString(report)).contains("ann.csv", "bo.csv", "shape.csv");
        assertThat(Files.readString(out.resolve("scores.csv"))).hasLineCount(3);
    }

    @Test
    void refusesBadInputAndWritesNothing() {
        Path out = folder.resolve("out");
        Path other = save("other", Labels.of("a", "b", "c", "x"), 1, 2, 3, 4, 5, 6);
        rsa("--models", other, "--out", out).assertRefused("other.csv", "ann.csv", "'x'", "'d'");
        rsa(folder.resolve("absent.csv"), "--out", out).assertRefused("absent.csv");
        rsa("--comparator", "rho").assertRefused("'rho'", "rho-a, tau-a");
        assertThat(out).doesNotExist();
    }
}
