package org.cog4j.examples.study.chunks;

import java.util.List;
import java.util.stream.Stream;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Numbers;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;
import org.cog4j.stimuli.chunk.Balance;
import org.cog4j.stimuli.chunk.ChunkExperiment;

/** The charts and tables of the two reports. */
final class Exhibits {
    static final String LOG_RATIO = "ln P(target) / P(foil)";

    private Exhibits() {}

    /** Keeps a learner's colour from chart to chart. */
    static Series coloured(Series series, String learner) {
        return series.withColour(
                switch (learner) {
                    case "Chunk" -> 1;
                    case "Associative" -> 0;
                    case "Conditional" -> 2;
                    case "Joint" -> 3;
                    default -> 4;
                });
    }

    static Chart accuracyChart(List<String> tests) {
        return Chart.of(
                        Axis.categories("", tests),
                        Axis.of("Target chosen").asPercent().withRange(0, 1))
                .withReference("Chance", 0.5);
    }

    static Chart curveChart() {
        return Chart.of(Axis.of("Scenes seen").asLogarithmic(), Axis.of(LOG_RATIO));
    }

    static Table balanceTable() {
        return Table.of("Test", "Shape frequency", "Co-occurrence", "Joint frequency", "Conditional probability");
    }

    static Table withBalance(Table start, ChunkExperiment experiment) {
        List<Balance> all = Balance.check(experiment.scenes(), experiment.tests());
        Table table = start;
        for (String test : experiment.tests().tests()) {
            table = table.withRow(Stream.concat(
                            Stream.of(test),
                            all.stream().filter(one -> one.test().equals(test)).map(Exhibits::describe))
                    .toList());
        }
        return table;
    }

    private static String describe(Balance balance) {
        if (Double.isNaN(balance.target()) && Double.isNaN(balance.foil())) {
            return "–";
        }
        int decimals = balance.statistic() == Balance.Statistic.CONDITIONAL_PROBABILITY ? 2 : 0;
        return Numbers.fixed(balance.target(), decimals)
                + (balance.balanced() ? " = " : " ≠ ")
                + Numbers.fixed(balance.foil(), decimals);
    }

    static Report withBalanceSection(Report report, Table table) {
        return report.withSection("Which statistics are balanced?")
                .withParagraph(
                        "Each cell gives the targets' mean and then the foils', in scenes or as a probability. They"
                                + " are marked equal only if, in every trial, the target's shapes or pairs have the same values as"
                                + " the foil's. Co-occurrence counts a pair anywhere, and joint frequency at its tested offset.")
                .withTable(table);
    }
}
