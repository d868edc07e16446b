package org.cog4j.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.metrics.rsa.Evaluation;

/**
 * An evaluation as one HTML file that needs no network and no scripts: the finding, the scores beside the noise ceiling,
 * the RDMs, and how it was made. Models named {@code network:layer} are grouped by network. Immutable.
 */
public final class Report {
    private final Evaluation evaluation;
    private final String title;
    private final List<Map.Entry<String, String>> facts;

    private Report(Evaluation evaluation, String title, List<Map.Entry<String, String>> facts) {
        this.evaluation = evaluation;
        this.title = title;
        this.facts = facts;
    }

    public static Report of(Evaluation evaluation) {
        String title = evaluation.models().size() == 1
                ? "How well does the model explain the data?"
                : "Which model explains the data best?";
        return new Report(evaluation, title, List.of());
    }

    public Report withTitle(String newTitle) {
        return new Report(evaluation, newTitle, facts);
    }

    /** Adds a line to "How it was made", such as {@code withFact("Data", "people.mat")}. Both are plain text. */
    public Report withFact(String name, String text) {
        return new Report(
                evaluation,
                title,
                Stream.concat(facts.stream(), Stream.of(Map.entry(name, text))).toList());
    }

    /**
     * Writes the page, whole or not at all.
     *
     * @throws InvalidInputException if the file cannot be written
     */
    public void write(Path file) {
        AtomicFile.write(
                file, temporary -> Files.write(temporary, page().toString().getBytes(UTF_8)));
    }

    /**
     * Writes {@code report.html} and {@code scores.csv}, with a row per subject and a column per model, into a folder.
     *
     * @return the path of the report
     * @throws InvalidInputException if the files cannot be written
     */
    public Path writeFolder(Path folder) {
        Path file = folder.resolve("report.html");
        // Nested, so that the page is put in place only once the table is too.
        AtomicFile.write(file, temporary -> {
            Files.write(temporary, page().toString().getBytes(UTF_8));
            SubjectScores.write(evaluation, folder.resolve("scores.csv"));
        });
        return file;
    }

    private Html page() {
        Prose prose = new Prose(evaluation);
        return Html.of(
                resource("page.html"),
                title,
                Html.of(resource("page.css")),
                prose.size(),
                title,
                prose.finding(),
                new ScoreChart(evaluation).render(),
                new ScoreTable(evaluation).render(),
                new RdmGallery(evaluation).render(),
                Html.join(Stream.concat(facts.stream(), prose.method().stream())
                        .map(fact -> Html.of("<dt>{}</dt><dd>{}</dd>", fact.getKey(), fact.getValue()))));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
