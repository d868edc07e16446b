package org.cog4j.report;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;
import org.cog4j.metrics.rsa.NoiseCeiling;

/** The scores in figures. A column that is undefined for these data is left out. */
record ScoreTable(Evaluation evaluation) {
    Html render() {
        List<ModelGroup> groups = ModelGroup.of(evaluation.models());
        return Html.of(
                """
                <div class="scroll"><table>
                <thead><tr><th>Model</th><th>Score</th>{}{}</tr></thead>
                {}
                <tfoot>{}</tfoot>
                </table></div>""",
                evaluation.best().standardError().isPresent()
                        ? Html.of("<th>Standard error</th><th><i>p</i>, above zero</th>")
                        : Html.EMPTY,
                severalSubjects() ? Html.of("<th class=\"wide\">Range of subjects</th>") : Html.EMPTY,
                Html.join(groups.stream().map(group -> rows(group, group.heading(groups)))),
                evaluation.ceiling().map(ScoreTable::rows).orElse(Html.EMPTY));
    }

    private boolean severalSubjects() {
        return evaluation.data().size() > 1;
    }

    private Html rows(ModelGroup group, Html heading) {
        return Html.of(
                "<tbody>{}{}</tbody>",
                heading.equals(Html.EMPTY) ? heading : Html.of("<tr><th colspan=\"5\">{}</th></tr>", heading),
                Html.join(group.members().stream().map(model -> row(group.shortName(model), model))));
    }

    private static Html rows(NoiseCeiling ceiling) {
        return Html.of("""
                <tr><th>Noise ceiling, lower</th><td>{}</td></tr>
                <tr><th>Noise ceiling, upper</th><td>{}</td></tr>""", Figures.score(ceiling.lower()), Figures.score(ceiling.upper()));
    }

    private Html row(String label, ModelScore model) {
        Html range = Html.of(
                "<td class=\"wide\">{} to {}</td>",
                Figures.score(Collections.min(model.subjectScores())),
                Figures.score(Collections.max(model.subjectScores())));
        return Html.of(
                "<tr class=\"{}\"><th>{}</th><td>{}</td>{}{}{}</tr>",
                model.equals(evaluation.best()) ? "best" : "",
                label,
                Figures.score(model.score()),
                cell(model.standardError(), Figures::score),
                cell(model.pZero(), Figures::probability),
                severalSubjects() ? range : Html.EMPTY);
    }

    private static Html cell(OptionalDouble value, DoubleFunction<String> format) {
        return Html.join(value.stream().mapToObj(number -> Html.of("<td>{}</td>", format.apply(number))));
    }
}
