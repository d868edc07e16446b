package org.cog4j.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.image.Images;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.DimensionPair;
import org.jspecify.annotations.Nullable;

/** Which dimensions of two embeddings are partners. */
record PairSection(DimensionMatching matching, Side reference, Side candidate) {
    private static final int BEST_SHOWN = 6;
    private static final int WORST_SHOWN = 4;

    Report addTo(Report report, @Nullable Images images) {
        List<DimensionPair> pairs = bestFirst(matching.withReuse());
        Chart chart = Chart.of(
                        Axis.of("Dimensions, best matched first"),
                        Axis.of("r with partner").withRange(0, 1))
                .withSize(280, 220)
                .with(series("Best partner", pairs))
                .with(series("Each partner used once", bestFirst(matching.withoutReuse()))
                        .asHollow());
        Report filled = report.withSection("Dimension by dimension")
                .withFigure(
                        "matching",
                        Panels.of(chart, new CorrelationGrid(matching, reference.axisTitle(), candidate.axisTitle())),
                        "A: each of the " + Numbers.count(pairs.size(), "dimension") + " of " + reference.name()
                                + " with its partner among the "
                                + candidate.embedding().dimensions() + " of "
                                + candidate.name() + ", correlated over the objects. Where a partner is used once, the"
                                + " more important dimensions choose first. B: all correlations.")
                .withFile("pairs.csv", this::writePairs)
                .withFile("correlations.csv", this::writeCorrelations);
        int best = Math.min(BEST_SHOWN, pairs.size());
        List<DimensionPair> worst = pairs.subList(Math.max(best, pairs.size() - WORST_SHOWN), pairs.size());
        filled = withPairs(filled.withSubheading("The best matched"), "best-pairs", pairs.subList(0, best), images);
        return worst.isEmpty()
                ? filled
                : withPairs(filled.withSubheading("The worst matched"), "worst-pairs", worst, images);
    }

    private static List<DimensionPair> bestFirst(List<DimensionPair> pairs) {
        return pairs.stream()
                .sorted(Comparator.comparingDouble(DimensionPair::r).reversed())
                .toList();
    }

    private static Series series(String name, List<DimensionPair> pairs) {
        return Series.line(
                name,
                IntStream.rangeClosed(1, pairs.size()).asDoubleStream().toArray(),
                pairs.stream().mapToDouble(DimensionPair::r).toArray());
    }

    private Report withPairs(Report report, String name, List<DimensionPair> pairs, @Nullable Images images) {
        if (images == null) {
            Table table = Table.of(reference.axisTitle(), candidate.axisTitle(), "r");
            for (DimensionPair pair : pairs) {
                table = table.withRow(
                        reference.describe(pair.reference(), 4), candidate.describe(pair.candidate(), 4), pair.r());
            }
            return report.withTable(table);
        }
        TopImages ours = TopImages.of(reference.embedding(), images);
        TopImages theirs = TopImages.of(candidate.embedding(), images);
        List<List<PhotoRows.Row>> rows = pairs.stream()
                .map(pair -> List.of(
                        ours.row(reference.caption(pair.reference()), pair.reference()),
                        theirs.row(
                                candidate.caption(pair.candidate()) + ", r\u00a0=\u00a0" + Numbers.fixed(pair.r(), 2),
                                pair.candidate())))
                .toList();
        return report.withFigure(
                name,
                new PhotoRows(rows),
                "The images that weigh most on a dimension, above those of its best partner.");
    }

    private void writePairs(Path file) {
        CsvTable.write(
                file,
                List.of("reuse", "reference", "candidate", "r"),
                Stream.concat(rows(1, matching.withReuse()), rows(0, matching.withoutReuse()))
                        .toList());
    }

    private void writeCorrelations(Path file) {
        int columns = candidate.embedding().dimensions();
        CsvTable.write(
                file,
                List.of("reference", "candidate", "r"),
                IntStream.range(0, reference.embedding().dimensions() * columns)
                        .mapToObj(i -> List.of(i / columns, i % columns, matching.r(i / columns, i % columns)))
                        .toList());
    }

    private static Stream<List<?>> rows(int reuse, List<DimensionPair> pairs) {
        return pairs.stream().map(pair -> List.of(reuse, pair.reference(), pair.candidate(), pair.r()));
    }
}
