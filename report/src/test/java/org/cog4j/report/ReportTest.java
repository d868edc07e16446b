package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Labels LABELS = Labels.of("a", "b", "c", "d");
    private static final Rdms PEOPLE = Rdms.of(rdm("Ann", 1, 2, 3, 4, 6, 5), rdm("Bo", 1, 2, 3, 4, 5, 6));

    @TempDir
    Path folder;

    private static Rdm rdm(String name, double... values) {
        return Rdm.of(name, LABELS, values);
    }

    private static Rdm model(String name) {
        return rdm(name, 2, 1, 3, 4, 5, 6);
    }

    private static Evaluation evaluate(Rdms data, Rdm... models) {
        return Evaluator.of(RdmComparator.TAU_A).evaluate(List.of(models), data);
    }

    private String page(Report report) throws IOException {
        report.write(folder.resolve("page.html"));
        return Files.readString(folder.resolve("page.html"));
    }

    private static String text(String page) {
        return page.replaceAll("(?s)<style>.*</style>|<[^>]*>", "");
    }

    @Test
    void statesTheFindingAndHowItWasMade() throws IOException {
        Evaluation evaluation = evaluate(PEOPLE, rdm("net:early", 6, 5, 4, 3, 2, 1), model("net:late"));
        String page = page(Report.of(evaluation).withTitle("Shapes").withFact("Data", "people.mat"));
        assertThat(text(page))
                .contains(
                        "Layer late of net comes closest to the data, scoring 0.800 (tau-a), below the noise ceiling of 0.867 to 0.933.")
                .contains("Shapes", "people.mat", "−0.933", "Matched by label", "optimistic", Library.version());
        assertThat(page).contains("<h3>net</h3>", "<span class=\"name\">late</span>");
    }

    @Test
    void barsAndCeilingLieOnTheAxisInAnyLocale() throws IOException {
        Locale locale = Locale.getDefault();
        try {
            Locale.setDefault(Locale.GERMANY);
            assertThat(page(Report.of(evaluate(PEOPLE, model("m")))))
                    .contains("class=\"bar\" x=\"0.00%\" width=\"80.00%\"", "<line x1=\"73.33%\" x2=\"86.67%\"/>")
                    .contains("class=\"ceiling\" x=\"86.67%\" width=\"6.67%\"", "x=\"100.00%\" y=\"18\">1<");
        } finally {
            Locale.setDefault(locale);
        }
    }

    @Test
    void explainsWhatOneUnlabelledSubjectWithAGapCannotGive() throws IOException {
        Rdms one = Rdms.of(Rdm.of("Ann", Labels.positional(4), new double[] {1, 2, 3, 4, 5, Double.NaN}));
        assertThat(text(page(Report.of(evaluate(one, model("m"))))))
                .contains("only one subject", "Matched by position", "leaving out 1 pair ")
                .doesNotContain("NaN", "Standard error", "optimistic");
    }

    @Test
    void doesNotPraiseAModelThatFails() throws IOException {
        assertThat(text(page(Report.of(evaluate(PEOPLE, rdm("flat", 1, 1, 1, 1, 1, 1))))))
                .contains("not above zero");
    }

    @Test
    void usersTextStaysTextAndNothingIsFetched() throws IOException {
        String markup = "\"'><script>{}%s$1&amp;";
        Labels labels = Labels.of(markup, "b", "c", "d");
        Rdm rdm = model(markup + ":" + markup).withLabels(labels);
        String page = page(
                Report.of(evaluate(Rdms.of(rdm), rdm, rdm)).withTitle(markup).withFact(markup, markup));
        assertThat(page)
                .contains("&quot;&#39;&gt;&lt;script&gt;{}%s$1&amp;amp;")
                .doesNotContain("<script", "href=", "url(", "://")
                .doesNotContainPattern("src=\"(?!data:)");
    }

    @Test
    void groupsLayersByTheirNetwork() {
        Rdm[] models = Arrays.stream(
                        new String[] {"a/b:1", "note: shape", "C:\\w.safetensors:fc", "a/b:2", "C:\\shape"})
                .map(ReportTest::model)
                .toArray(Rdm[]::new);
        assertThat(ModelGroup.of(evaluate(PEOPLE, models).models()))
                .map(group -> group.network()
                        + group.members().stream().map(group::shortName).toList())
                .containsExactly("a/b[1, 2]", "[note: shape, C:\\shape]", "C:\\w.safetensors[fc]");
    }

    @Test
    void aFolderHoldsTheReportAndEachSubjectsScores() throws IOException {
        Path report = Report.of(evaluate(PEOPLE, PEOPLE.get(0).withName("first"), model("x, y")))
                .writeFolder(folder.resolve("new"));
        assertThat(report).isEqualTo(folder.resolve("new/report.html")).isNotEmptyFile();
        assertThat(Files.readAllLines(folder.resolve("new/scores.csv")))
                .containsExactly("subject,first,\"x, y\"", "Ann,1.0," + 11.0 / 15, "Bo," + 13.0 / 15 + "," + 13.0 / 15);
    }

    @Test
    void aFolderGetsBothFilesOrNeither() throws IOException {
        for (String obstacle : List.of("report.html", "scores.csv")) {
            Path out = Files.createTempDirectory(folder, "out");
            Files.createDirectory(out.resolve(obstacle));
            assertThatThrownBy(() -> Report.of(evaluate(PEOPLE, model("m"))).writeFolder(out))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining(obstacle);
            assertThat(out.toFile().list()).containsExactly(obstacle);
        }
    }
}
