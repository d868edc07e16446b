package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.DimensionRatings.Kind;
import org.cog4j.metrics.dimension.ChoiceContrast;
import org.cog4j.metrics.dimension.RatingSummary;
import org.jspecify.annotations.Nullable;

/** How much of each rated embedding is visual or semantic. */
record RatingSection(
        Side reference, Side candidate, @Nullable ChoiceContrast choices) {
    private static final List<String> KINDS = List.of("Visual", "Semantic", "Mixed", "Unclear");

    Report addTo(Report report) {
        if (reference.ratings() == null && candidate.ratings() == null) {
            return report;
        }
        Chart chart = Chart.of(
                Axis.categories("", KINDS), Axis.of("Share of the weight").asPercent());
        Table table = Table.of(Stream.concat(Stream.of(""), KINDS.stream()).toList());
        List<Side> sides = List.of(reference, candidate);
        for (int i = 0; i < sides.size(); i++) {
            Side side = sides.get(i);
            DimensionRatings ratings = side.ratings();
            if (ratings == null) {
                continue;
            }
            RatingSummary byWeight = RatingSummary.of(ratings, side.embedding());
            chart = chart.with(Series.bars(
                    side.name(),
                    Stream.of(Kind.values()).mapToDouble(byWeight::share).toArray()));
            table = table.withGroup(side.name())
                    .withRow(row("Dimensions", byWeight::count))
                    .withRow(row("Share of the weight", kind -> Numbers.percent(byWeight.share(kind))));
            if (choices != null) {
                RatingSummary byChoices = RatingSummary.of(ratings, i == 0 ? choices.reference() : choices.candidate());
                table = table.withRow(row("Choices decided", kind -> Numbers.percent(byChoices.share(kind))));
            }
        }
        return report.withSection("Visual or semantic")
                .withFigure("ratings", chart, "The sum of the weights on the dimensions of each rating.")
                .withTable(table);
    }

    private static List<Object> row(String name, Function<Kind, Object> cell) {
        List<Object> row = new ArrayList<>(List.of(name));
        Stream.of(Kind.values()).map(cell).forEach(row::add);
        return row;
    }
}
