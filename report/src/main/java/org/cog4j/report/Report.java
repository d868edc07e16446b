package org.cog4j.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.report.Page.Header;
import org.cog4j.report.internal.Html;

/**
 * One HTML file that needs no network and no scripts. Its parts appear in the order in which they are added, below the
 * title, finding and notices, and above the facts. All text is plain text. Immutable.
 *
 * <pre>{@code
 * Report.titled("Do towers fall?")
 *         .withFinding("The network is right on 92% of the towers.")
 *         .withSection("Accuracy")
 *         .withFigure("accuracy", chart, "Accuracy falls as towers grow.")
 *         .withTable(table)
 *         .withFact("Seed", "1")
 *         .writeFolder(Path.of("results"));
 * }</pre>
 */
public final class Report {
    private final Page page;
    private final Attachments attachments;

    private Report(Page page, Attachments attachments) {
        this.page = page;
        this.attachments = attachments;
    }

    /** Starts an empty report. In a folder, it replaces the whole of an earlier one that started with the same title, and no other. */
    public static Report titled(String title) {
        return of(title, title);
    }

    /** As {@link #titled}, for a job whose titles vary. */
    static Report of(String job, String title) {
        return new Report(
                new Page(new Header(title, "", "", List.of()), List.of(), List.of()),
                new Attachments(job, List.of(), List.of()));
    }

    /**
     * Reports an evaluation: the finding, the scores beside the noise ceiling, the RDMs, and how it was made. Models
     * named {@code network:layer} are grouped by network. Its folder also gets {@code scores.csv}, with a row per
     * subject and a column per model, and {@code differences.csv}, with a row per test between two models.
     */
    public static Report of(Evaluation evaluation) {
        return new RsaReport(evaluation, null).compose(null);
    }

    /**
     * As {@link #of(Evaluation)}, with the conditions shown as icons.
     *
     * @throws InvalidInputException if the images' labels are not those of the conditions
     */
    public static Report of(Evaluation evaluation, Images icons) {
        return new RsaReport(evaluation, icons).compose(null);
    }

    /** As {@link #of(Evaluation, Images)} for networks' layers, adding models that select each network's best layer. */
    public static Report of(Evaluation layers, Evaluation bestLayers, Images icons) {
        return new RsaReport(layers, icons).compose(bestLayers);
    }

    /**
     * Reports a two-choice experiment: models against people, agreement against accuracy, and the ceiling. Its folder
     * also gets {@code agreement-summary.csv}, {@code agreement-participants.csv} and {@code agreement-stimuli.csv}.
     */
    public static Report of(Agreement agreement) {
        return new AgreementReport(agreement).compose();
    }

    public Report withTitle(String title) {
        Header old = page.header();
        return with(new Header(title, old.topic(), old.finding(), old.notices()));
    }

    /** Sets the small line above the title, such as the kind of analysis and its size. */
    public Report withTopic(String topic) {
        Header old = page.header();
        return with(new Header(old.title(), topic, old.finding(), old.notices()));
    }

    /** Sets the sentence or two below the title that say what was found. */
    public Report withFinding(String finding) {
        Header old = page.header();
        return with(new Header(old.title(), old.topic(), finding, old.notices()));
    }

    /** Adds a warning below the finding, such as that this is a preview or that the observers are simulated. */
    public Report withNotice(String notice) {
        Header old = page.header();
        return with(new Header(old.title(), old.topic(), old.finding(), Lists.plus(old.notices(), notice)));
    }

    /** Starts a section, which holds the parts added after it. */
    public Report withSection(String heading) {
        return with(new Page.Part(true, () -> Html.of("<h2>{}</h2>", heading)));
    }

    /** Adds a heading within a section. */
    public Report withSubheading(String heading) {
        return withPart(() -> Html.of("<h3>{}</h3>", heading));
    }

    public Report withParagraph(String text) {
        return withPart(() -> Html.of("<p>{}</p>", text));
    }

    public Report withList(List<String> items) {
        Html list = Html.of("<ul>{}</ul>", Html.join(items.stream().map(item -> Html.of("<li>{}</li>", item))));
        return withPart(() -> list);
    }

    /** Adds text that stays folded away until the reader opens it. */
    public Report withDetails(String summary, String text) {
        return withPart(() -> Html.of("<details><summary>{}</summary><p>{}</p></details>", summary, text));
    }

    public Report withTable(Table table) {
        return withPart(table::render);
    }

    /** Adds a figure. The caption may be empty. */
    public Report withFigure(Figure figure, String caption) {
        return withPart(() -> Page.figure(figure, caption));
    }

    /**
     * Adds a figure that {@link #writeFolder} also saves, as {@code figures/NAME.svg} and {@code figures/NAME.png}.
     *
     * @throws InvalidInputException if the name is taken, or has more than letters, digits, {@code -}, {@code _} and
     *     {@code .}
     */
    public Report withFigure(String name, Figure figure, String caption) {
        return new Report(page, attachments.withFigure(name, figure)).withFigure(figure, caption);
    }

    public Report withAnimation(Animation animation, String caption) {
        return withPart(() -> animation.render(caption));
    }

    /** Adds a line to "How it was made", such as {@code withFact("Data", "people.mat")}. The last names the software. */
    public Report withFact(String name, String text) {
        return new Report(
                new Page(page.header(), page.parts(), Lists.plus(page.facts(), Page.fact(name, text))), attachments);
    }

    /**
     * Adds a file, such as a table, that {@link #writeFolder} saves beside the page. Its content is given a temporary path with the same extension.
     *
     * @throws InvalidInputException if the name is taken, or is not one that a figure could have
     */
    public Report withFile(String name, AtomicFile.Content content) {
        return new Report(page, attachments.withFile(name, content));
    }

    private Report withPart(Supplier<Html> content) {
        return with(new Page.Part(false, content));
    }

    private Report with(Page.Part part) {
        return new Report(new Page(page.header(), Lists.plus(page.parts(), part), page.facts()), attachments);
    }

    private Report with(Header header) {
        return new Report(new Page(header, page.parts(), page.facts()), attachments);
    }

    /**
     * Writes the page, whole or not at all.
     *
     * @throws InvalidInputException if the file cannot be written
     */
    public void write(Path file) {
        AtomicFile.write(file, temporary -> Files.write(temporary, bytes()));
    }

    /**
     * Writes {@code report.html}, the named figures and the report's tables into a folder, all or none. A PNG whose text
     * no installed font can show is left out, with a warning in the log.
     *
     * @return the path of the report
     * @throws InvalidInputException if the files cannot be written, or one that is no earlier result is in the way
     */
    public Path writeFolder(Path folder) {
        return writeFolder(ResultFolder.of(folder, attachments.job()));
    }

    /** As {@link #writeFolder(Path)}, and finishes a folder that may hold other results of the same run. */
    public Path writeFolder(ResultFolder folder) {
        attachments.write(folder, this::bytes);
        return folder.path().resolve(ResultFolder.REPORT);
    }

    private byte[] bytes() {
        return page.render().toString().getBytes(UTF_8);
    }
}
