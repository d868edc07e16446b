package org.cog4j.report;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.ModelScore;

/** The heatmaps: the data beside the best model, then every model. */
final class RdmGallery {
    private static final int MOST_LABELS_BESIDE_ROWS = 16;
    private static final int THUMBNAIL_PIXELS = 128;

    private final Evaluation evaluation;
    private final Labels labels;

    RdmGallery(Evaluation evaluation) {
        this.evaluation = evaluation;
        this.labels = evaluation.data().labels().isPositional()
                ? evaluation.best().rdm().labels()
                : evaluation.data().labels();
    }

    Html render() {
        int subjects = evaluation.data().size();
        ModelScore best = evaluation.best();
        boolean several = evaluation.models().size() > 1;
        List<ModelGroup> groups = ModelGroup.of(evaluation.models());
        return Html.of(
                """
                <p class="note">{}</p>
                <div class="pair">{}{}</div>
                <div class="scale"><span>Most alike</span><span class="ramp"><i style="background:{}"></i>\
                <span>0</span><span>percentile of dissimilarity</span><span>100</span></span><span>Most different</span></div>
                {}
                <details><summary>Order of the conditions</summary><p>{}</p></details>""",
                explanation(),
                figure(
                        evaluation.data().mean(),
                        "Data",
                        subjects == 1 ? evaluation.data().get(0).name() : "mean of " + subjects + " subjects",
                        rowLabels()),
                figure(best.rdm(), several ? "Best model" : "Model", best.name(), rowLabels()),
                Heatmap.cssGradient(),
                several ? Html.join(groups.stream().map(group -> thumbnails(group, groups))) : Html.EMPTY,
                labels.isPositional() ? "Unlabelled, as in the files." : String.join(" · ", labels));
    }

    private String explanation() {
        int block = Heatmap.blockSize(labels.size());
        return "Rows and columns are the " + Figures.count(labels.size(), "condition")
                + ", in the data's order. Each matrix is coloured by its own percentiles."
                + (block > 1 ? " A pixel is the mean of " + block + " × " + block + " pairs." : "")
                + (evaluation.missingPairs() > 0 ? " Grey marks a pair without any value." : "");
    }

    private Html thumbnails(ModelGroup group, List<ModelGroup> all) {
        Html[] figures = new Html[group.members().size()];
        Parallel.forEach(figures.length, i -> {
            ModelScore model = group.members().get(i);
            figures[i] = figure(model.rdm(), group.shortName(model), Figures.score(model.score()), Html.EMPTY);
        });
        return Html.of("{}<div class=\"thumbnails\">{}</div>", group.heading(all), Html.join(Arrays.stream(figures)));
    }

    private Html rowLabels() {
        if (labels.size() > MOST_LABELS_BESIDE_ROWS) {
            return Html.EMPTY;
        }
        return Html.of(
                "<div class=\"labels\">{}</div>",
                Html.join(
                        labels.asList().stream().map(label -> Html.of("<span title=\"{}\">{}</span>", label, label))));
    }

    private static Html figure(Rdm rdm, String title, String detail, Html rowLabels) {
        return Html.of(
                """
                <figure><div class="matrix"><img class="{}" src="{}" alt="Dissimilarity matrix: {}">{}</div>\
                <figcaption><b>{}</b> <span>{}</span></figcaption></figure>""",
                rdm.size() <= THUMBNAIL_PIXELS ? "coarse" : "fine",
                Heatmap.dataUri(rdm),
                title,
                rowLabels,
                title,
                detail);
    }
}
