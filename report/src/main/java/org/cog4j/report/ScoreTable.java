package org.cog4j.report;

import java.util.Collections;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;

/** The scores in figures. A column that is undefined for these data is left out. */
final class ScoreTable {
    private ScoreTable() {}

    static Html render(Evaluation evaluation) {
        boolean several = evaluation.data().size() > 1;
        return Html.of(
                """
                <div class="scroll"><table>
                <thead><tr><th>Model</th><th>Score</th>{}{}</tr></thead>
                <tbody>{}</tbody>
                <tfoot>{}</tfoot>
                </table></div>""",
                evaluation.best().standardError().isPresent()
                        ? Html.of("<th>Standard error</th><th><i>p</i>, above zero</th>")
                        : Html.EMPTY,
                several ? Html.of("<th class=\"wide\">Range of subjects</th>") : Html.EMPTY,
                Html.join(evaluation.models().stream()
                        .map(model -> row(model, model.equals(evaluation.best()), several))),
                Html.join(evaluation.ceiling().stream()
                        .map(ceiling -> Html.of("""
                        <tr><th>Noise ceiling, lower</th><td>{}</td></tr>
                        <tr><th>Noise ceiling, upper</th><td>{}</td></tr>""", Figures.score(ceiling.lower()), Figures.score(ceiling.upper())))));
    }

    private static Html row(ModelScore model, boolean best, boolean several) {
        Html range = Html.of(
                "<td class=\"wide\">{} to {}</td>",
                Figures.score(Collections.min(model.subjectScores())),
                Figures.score(Collections.max(model.subjectScores())));
        return Html.of(
                "<tr class=\"{}\"><th>{}</th><td>{}</td>{}{}{}</tr>",
                best ? "best" : "",
                model.name(),
                Figures.score(model.score()),
                cell(model.standardError(), Figures::score),
                cell(model.pZero(), Figures::probability),
                several ? range : Html.EMPTY);
    }

    private static Html cell(OptionalDouble value, DoubleFunction<String> format) {
        return Html.join(value.stream().mapToObj(number -> Html.of("<td>{}</td>", format.apply(number))));
    }
}
