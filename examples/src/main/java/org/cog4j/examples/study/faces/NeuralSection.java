package org.cog4j.examples.study.faces;

import static org.cog4j.report.Numbers.fixed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.face.ViewTuning;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Figure;
import org.cog4j.report.Heatmap;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;
import org.cog4j.stimuli.face.FaceDesign;

/** The report on the face patches. */
final class NeuralSection {
    private static final int POSES = FaceDesign.POSES.size();

    private record Template(String name, String patch, ToDoubleFunction<ViewTuning> weight, ViewTuning alone) {}

    private static final List<Template> TEMPLATES = List.of(
            new Template("View-specific", "ML/MF", ViewTuning::viewSpecific, new ViewTuning(1, 0, 0)),
            new Template("Mirror-symmetric", "AL", ViewTuning::mirrorSymmetric, new ViewTuning(0, 1, 0)),
            new Template("View-invariant", "AM", ViewTuning::viewInvariant, new ViewTuning(0, 0, 1)));

    private NeuralSection() {}

    static Report add(Report start, Findings findings, Effort effort, Seed seed) {
        NeuralTest test = findings.neural();
        Report report = start.withSection("The macaque's face patches")
                .withParagraph(
                        "Neurons in ML/MF prefer one view, those in AL a view and its mirror image, and those in AM a"
                                + " person in any view. Each layer's similarities among 25 people in 7 poses are fitted with a"
                                + " template for each pattern. The templates are idealised, and are not recordings.")
                .withFigure(
                        "templates",
                        templates(test.eig().rdms().get(0).size()),
                        "The templates. Each block is one pose, with the people in order: frontal, half and full profile to"
                                + " the left and to the right, up, down.")
                .withFigure("layers", layers(test.eig()), "The same pairs of pictures in EIG's layers.")
                .withFigure(
                        "weights",
                        weights(test.eig(), effort.bootstrap(), seed),
                        "The templates' weights in EIG's layers, with 95% intervals from resampled images.")
                .withParagraph(pooling(test) + alsoOrdered(test))
                .withSubheading("Weights: view-specific / mirror-symmetric / view-invariant")
                .withTable(table(findings));
        return findings.recorded().map(recorded -> recordings(report, recorded)).orElse(report);
    }

    private static String pooling(NeuralTest test) {
        String pooling =
                "Our dense layer reads the top convolution averaged across its width, which makes mirror images more alike.";
        double with = mirrorWeight(test, Trained.BRIEF);
        double without = mirrorWeight(test, Trained.UNPOOLED);
        return Double.isNaN(with + without)
                ? pooling
                : pooling + " After the same brief training, that layer's mirror weight is " + fixed(with, 2)
                        + " with this pooling and " + fixed(without, 2) + " without it."
                        + (without < with / 2 ? " So the mirror symmetry is largely designed in." : "");
    }

    private static String alsoOrdered(NeuralTest test) {
        List<String> rivals = test.results().stream()
                .skip(1)
                .filter(NeuralTest.Result::isOrdered)
                .map(result -> result.observer().name())
                .filter(name -> !name.equals(Trained.BRIEF))
                .map(name -> '"' + name + '"')
                .toList();
        return rivals.isEmpty() || !test.eig().isOrdered()
                ? ""
                : " The order alone does not single EIG out, since it also holds for " + String.join(", ", rivals)
                        + ".";
    }

    private static double mirrorWeight(NeuralTest test, String observer) {
        return test.results().stream()
                .filter(result -> result.observer().name().equals(observer))
                .mapToDouble(result -> result.tunings().get(1).mirrorSymmetric())
                .findFirst()
                .orElse(Double.NaN);
    }

    private static Figure templates(int size) {
        return Panels.of(TEMPLATES.stream()
                        .map(template -> byPose(template.patch, size, (i, j) -> 1 - template.alone.similarity(i, j)))
                        .toList())
                .withoutLetters();
    }

    private static Figure layers(NeuralTest.Result eig) {
        return Panels.of(IntStream.range(0, 3)
                        .mapToObj(layer -> byPose(
                                eig.observer().layerNames().get(layer),
                                eig.rdms().get(layer).size(),
                                eig.rdms().get(layer)::get))
                        .toList())
                .withoutLetters();
    }

    private static Figure byPose(String title, int size, Rdm.Dissimilarity byPerson) {
        int people = size / POSES;
        Rdm rdm = Rdm.of(
                title,
                Labels.positional(size),
                (i, j) -> byPerson.between(i % people * POSES + i / people, j % people * POSES + j / people));
        return Heatmap.of(rdm).withColourAxis(Axis.of("1 − r")).withSize(180);
    }

    private static Figure weights(NeuralTest.Result eig, int samples, Seed seed) {
        List<List<ViewTuning>> resampled = eig.rdms().stream()
                .map(rdm -> ViewTuning.bootstrap(rdm, samples, seed))
                .toList();
        Chart chart = Chart.of(Axis.categories("", eig.observer().layerNames()), Axis.of("Weight"));
        for (Template template : TEMPLATES) {
            chart = chart.with(Series.bars(
                            template.name,
                            eig.tunings().stream().mapToDouble(template.weight).toArray())
                    .withIntervals(quantiles(resampled, template, 0.025), quantiles(resampled, template, 0.975)));
        }
        return chart.withSize(400, 200);
    }

    private static double[] quantiles(List<List<ViewTuning>> layers, Template template, double share) {
        return layers.stream()
                .mapToDouble(fits ->
                        fits.stream().mapToDouble(template.weight).sorted().toArray()[(int) (share * fits.size())])
                .toArray();
    }

    private static Table table(Findings findings) {
        Table own = rows(
                Table.of("Model", "Top convolution", "First dense layer", "Last layer", "In order"),
                "Our faces",
                findings.neural());
        return findings.neuralOnPapersFaces()
                .map(test -> rows(own, "The paper's faces", test))
                .orElse(own);
    }

    private static Table rows(Table start, String heading, NeuralTest test) {
        Table table = start.withGroup(heading);
        for (NeuralTest.Result result : test.results()) {
            List<String> cells = new ArrayList<>(List.of(result.observer().name()));
            IntStream.range(result.tunings().size(), 3).forEach(absent -> cells.add(""));
            result.tunings()
                    .forEach(fit -> cells.add(fixed(fit.viewSpecific(), 2) + " / " + fixed(fit.mirrorSymmetric(), 2)
                            + " / " + fixed(fit.viewInvariant(), 2)));
            cells.add(result.tunings().size() < 3 ? "" : result.isOrdered() ? "yes" : "no");
            table = table.withRow(cells);
        }
        return table;
    }

    private static Report recordings(Report report, Findings.Recorded recorded) {
        List<String> header = new ArrayList<>(List.of("Layer"));
        header.addAll(recorded.recordings().rdms().names());
        Table table = Table.of(header);
        for (Rdm layer : recorded.layers()) {
            List<Object> cells = new ArrayList<>(List.of(layer.name()));
            recorded.recordings().rdms().forEach(area -> cells.add(RdmComparator.CORR.compare(layer, area)));
            table = table.withRow(cells);
        }
        return report.withSubheading("Your recordings")
                .withParagraph("Pearson's correlation of each layer's dissimilarities with each of yours.")
                .withTable(table);
    }
}
