package org.cog4j.report;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;

/** A bar for each model, with its error bar, in front of the noise ceiling. The browser lays out all text. */
final class ScoreChart {
    private static final int COLOURS = 6;
    private static final int MOST_ROWS_FOR_ONE_AXIS = 12;

    private final Evaluation evaluation;
    private final List<ModelGroup> groups;
    private final Axis axis;

    ScoreChart(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.groups = ModelGroup.of(evaluation.models());
        DoubleStream bars = evaluation.models().stream().flatMapToDouble(model -> {
            double error = model.standardError().orElse(0);
            return DoubleStream.of(model.score() - error, model.score() + error);
        });
        DoubleStream band = evaluation.ceiling().stream()
                .flatMapToDouble(ceiling -> DoubleStream.of(ceiling.lower(), ceiling.upper()));
        this.axis = Axis.covering(DoubleStream.concat(bars, band));
    }

    Html render() {
        return Html.of(
                """
                <figure class="chart">
                <div class="legend">{}</div>
                {}
                {}
                {}
                <div class="row"><span></span><span class="axis-title">Similarity to the data ({})</span></div>
                </figure>""",
                legend(),
                evaluation.models().size() > MOST_ROWS_FOR_ONE_AXIS ? tickLabels() : Html.EMPTY,
                Html.join(IntStream.range(0, groups.size()).mapToObj(this::group)),
                tickLabels(),
                evaluation.comparator().id());
    }

    private Html legend() {
        return Html.of(
                "<span><i class=\"key-bar\"></i>{}</span>{}{}",
                evaluation.data().size() == 1 ? "Score" : "Mean score",
                evaluation.best().standardError().isPresent()
                        ? Html.of("<span><i class=\"key-error\"></i>± 1 standard error</span>")
                        : Html.EMPTY,
                evaluation.ceiling().isPresent()
                        ? Html.of("<span><i class=\"key-ceiling\"></i>Noise ceiling</span>")
                        : Html.EMPTY);
    }

    private Html group(int index) {
        ModelGroup group = groups.get(index);
        return Html.of(
                "<div class=\"group colour-{}\">{}\n{}</div>",
                index % COLOURS,
                group.heading(groups),
                Html.join(group.members().stream().map(model -> row(group.shortName(model), model))));
    }

    private Html row(String label, ModelScore model) {
        double score = model.score();
        return Html.of(
                """
                <div class="row{}"><span class="name">{}</span><span class="plot"><svg aria-hidden="true">{}\
                <svg y="50%"><rect class="bar" x="{}" width="{}" y="-8" height="16" rx="2"/>{}</svg></svg></span>\
                <span class="value">{}</span></div>""",
                model.equals(evaluation.best()) ? " best" : "",
                label,
                background(),
                axis.at(Math.min(0, score)),
                axis.length(Math.abs(score)),
                Html.join(model.standardError().stream().mapToObj(error -> errorBar(score - error, score + error))),
                Figures.score(score));
    }

    private Html errorBar(double low, double high) {
        String left = axis.at(low);
        String right = axis.at(high);
        return Html.of("""
                <g class="error"><line x1="{}" x2="{}"/>\
                <line x1="{}" x2="{}" y1="-4" y2="4"/><line x1="{}" x2="{}" y1="-4" y2="4"/></g>""", left, right, left, left, right, right);
    }

    private Html background() {
        Html grid = Html.join(axis.ticks().mapToObj(tick -> rule(tick == 0 ? "zero" : "grid", tick)));
        Html band = Html.join(evaluation.ceiling().stream()
                .map(ceiling -> Html.of(
                        "<rect class=\"ceiling\" x=\"{}\" width=\"{}\" height=\"100%\"/>{}{}",
                        axis.at(Math.min(ceiling.lower(), ceiling.upper())),
                        axis.length(Math.abs(ceiling.upper() - ceiling.lower())),
                        rule("bound", ceiling.lower()),
                        rule("bound", ceiling.upper()))));
        return Html.of("{}{}", grid, band);
    }

    private Html rule(String style, double value) {
        return Html.of("<line class=\"{}\" x1=\"{}\" x2=\"{}\" y2=\"100%\"/>", style, axis.at(value), axis.at(value));
    }

    private Html tickLabels() {
        return Html.of(
                "<div class=\"row\"><span></span><span class=\"plot\"><svg>{}</svg></span></div>",
                Html.join(axis.ticks()
                        .mapToObj(tick ->
                                Html.of("<text x=\"{}\" y=\"18\">{}</text>", axis.at(tick), Figures.rounded(tick)))));
    }
}
