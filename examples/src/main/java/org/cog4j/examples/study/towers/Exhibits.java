package org.cog4j.examples.study.towers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.ModelAgreement;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Numbers;
import org.cog4j.report.Table;
import org.cog4j.stimuli.tower.Towers;

/** Pictures and tables that several parts of the study's report, or the demo's, show. */
final class Exhibits {
    private Exhibits() {}

    static Chart accuracyBySize() {
        return Chart.of(Axis.of("Blocks"), Axis.of("Accuracy").asPercent().withRange(0.45, 1))
                .withReference("Chance", 0.5);
    }

    /** Shows the first test tower of each size that stands, and the first that falls, with an observer's verdicts. */
    static ImageGrid verdicts(Benchmark test, Score observer) {
        double[] probabilities = observer.answers().values();
        List<Image> images = new ArrayList<>();
        List<String> captions = new ArrayList<>();
        for (boolean falls : new boolean[] {false, true}) {
            for (int size : Benchmark.SIZES) {
                Towers towers = test.of(size).withImageSize(320);
                int index = towers.get(0).falls() == falls ? 0 : 1;
                images.add(towers.image(towers.get(index), index));
                double probability = probabilities[Benchmark.SIZES.indexOf(size) * test.perSize() + index];
                captions.add("P(falls) = " + Numbers.fixed(probability, 2));
            }
        }
        return ImageGrid.of(images, Benchmark.SIZES.size())
                .withRowCaptions(List.of("Stands", "Falls"))
                .withColumnCaptions(sizeNames())
                .withCaptions(captions);
    }

    static List<String> sizeNames() {
        return Benchmark.SIZES.stream().map(size -> size + " blocks").toList();
    }

    static Table accuracyTable() {
        List<String> header = new ArrayList<>(List.of("Observer"));
        header.addAll(sizeNames());
        header.add("Slope per block");
        return Table.of(header);
    }

    static List<String> row(String name, Score score) {
        List<String> cells = new ArrayList<>(List.of(name));
        Benchmark.SIZES.forEach(size -> cells.add(Numbers.percent(score.accuracy(size))));
        cells.add(score.slope().isDefined() ? Numbers.score(score.slope().value()) : "");
        return cells;
    }

    /** The slope is NaN where the paper gives none. */
    static List<String> row(Published published, double slope) {
        List<String> cells = new ArrayList<>(List.of(published.name(), Numbers.percent(published.ofTwo())));
        IntStream.rangeClosed(3, 5).forEach(size -> cells.add(""));
        cells.add(Numbers.percent(published.ofSix()));
        cells.add(Double.isNaN(slope) ? "" : Numbers.score(slope));
        return cells;
    }

    static Table agreementTable() {
        return Table.of("Observer", "Accuracy", "Agreement", "Random responder", "Error consistency κ");
    }

    static Table withObservers(Table start, String people, Agreement agreement) {
        double accuracy = agreement.performance().accuracy().value();
        Table table = start.withRow(
                people,
                Numbers.percent(accuracy),
                cell(agreement.amongPeople()),
                cell(agreement.randomResponder(accuracy).get(0)),
                cell(agreement.errorConsistency()));
        for (ModelAgreement model : agreement.models()) {
            table = table.withRow(
                    model.name(),
                    Numbers.percent(model.performance().accuracy().value()),
                    cell(model.agreement()),
                    cell(model.randomResponder()),
                    cell(model.errorConsistency()));
        }
        return table;
    }

    static String cell(Estimate estimate) {
        return estimate.isDefined() ? Numbers.score(estimate.value()) : "undefined";
    }

    static String range(double ofTwo, double ofSix) {
        return Numbers.percent(ofTwo) + " of two-block towers and " + Numbers.percent(ofSix) + " of six-block towers";
    }
}
