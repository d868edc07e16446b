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
import org.cog4j.metrics.significance.Correction;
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
        return Evaluator.of(RdmComparator.TAU_A).withCorrection(Correction.NONE).evaluate(List.of(models), data);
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
        assertThat(page).contains("<h3>net</h3>", ">late</text>");
    }

    @Test
    void isTheSameInAnyLocale() throws IOException {
        String expected = page(Report.of(evaluate(PEOPLE, model("m"))));
        Locale locale = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("ar-EG"));
            assertThat(page(Report.of(evaluate(PEOPLE, model("m"))))).isEqualTo(expected);
        } finally {
            Locale.setDefault(locale);
        }
    }

    @Test
    void partsKeepTheirOrderAndEachCopyIsItsOwn() throws IOException {
        Report start = Report.titled("Title").withSection("One").withParagraph("first");
        Report whole = start.withFact("Seed", "7")
                .withSection("Two")
                .withList(List.of("item"))
                .withNotice("Preview")
                .withFinding("Found");
        assertThat(text(page(whole)))
                .containsSubsequence("Title", "Found", "Preview", "One", "first", "Two", "item", "Seed", "Software");
        assertThat(text(page(start))).doesNotContain("Two", "Seed", "Preview");
    }

    @Test
    void aTableFormatsNumbersAndAlignsThemToTheRight() {
        Table table = Table.of("Size", "n", "r", "p", "Source")
                .withRow(2, 1200, -0.25, "< 0.001", "paper")
                .withRow(3, 5, Double.NaN);
        assertThat(table.render().toString())
                .contains(
                        "number\">1,200<", "number\">−0.250<", "number\">–<", "number\">&lt; 0.001<", "text\">paper<");
        assertThatThrownBy(() -> Table.of("a").withRow(1, 2)).hasMessageContaining("more cells");
    }

    @Test
    void aFiguresNameMustSuitAFileAndBeItsOwn() {
        Chart chart = Chart.of("x", "y");
        Report report = Report.titled("t").withFigure("a", chart, "");
        assertThatThrownBy(() -> report.withFigure("A", chart, "")).hasMessageContaining("two figures");
        assertThatThrownBy(() -> report.withFigure("a/b", chart, "")).hasMessageContaining("'a/b'");
    }

    @Test
    void aPngThatNoFontCanShowIsLeftOutWithItsForerunner() {
        Report.titled("t").withFigure("a", Chart.of("x", "y"), "").writeFolder(folder);
        assertThat(folder.resolve("figures").toFile().list()).containsExactlyInAnyOrder("a.png", "a.svg");
        Report.titled("t")
                .withFigure("a", Chart.of(Character.toString(0x5fff0), "y"), "")
                .writeFolder(folder);
        assertThat(folder.resolve("figures").toFile().list()).containsExactly("a.svg");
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
                .doesNotContain("<script", "url(")
                .doesNotContainPattern("(src|href)=\"(?!data:)");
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
        assertThat(folder.resolve("new/figures").toFile().list())
                .containsExactlyInAnyOrder("scores.svg", "scores.png", "rdms.svg", "rdms.png", "mds.svg", "mds.png");
        assertThat(Files.readAllLines(folder.resolve("new/scores.csv")))
                .containsExactly("subject,first,\"x, y\"", "Ann,1.0," + 11.0 / 15, "Bo," + 13.0 / 15 + "," + 13.0 / 15);
    }

    @Test
    void aFolderGetsAllFilesOrNone() throws IOException {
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
