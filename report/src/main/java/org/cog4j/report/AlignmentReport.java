package org.cog4j.report;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.dimension.ChoiceContrast;
import org.cog4j.metrics.dimension.CumulativeRsa;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.RatingSummary;
import org.jspecify.annotations.Nullable;

/**
 * Tells on which dimensions two embeddings agree. The report's folder also gets {@code pairs.csv}, {@code
 * correlations.csv}, {@code cumulative.csv} and, with trials, {@code choices.csv}. Immutable.
 */
public final class AlignmentReport {
    private final DimensionMatching matching;
    private final CumulativeRsa rsa;
    private final Side reference;
    private final Side candidate;
    private final @Nullable Images images;
    private final @Nullable ChoiceContrast choices;

    private AlignmentReport(
            DimensionMatching matching,
            CumulativeRsa rsa,
            Side reference,
            Side candidate,
            @Nullable Images images,
            @Nullable ChoiceContrast choices) {
        this.matching = matching;
        this.rsa = rsa;
        this.reference = reference;
        this.candidate = candidate;
        this.images = images;
        this.choices = choices;
    }

    /** Takes both analyses of the same two embeddings, and the embeddings' names. */
    public static AlignmentReport of(
            String referenceName, String candidateName, DimensionMatching matching, CumulativeRsa rsa) {
        Side reference = new Side(referenceName, matching.reference(), null);
        return new AlignmentReport(
                matching, rsa, reference, new Side(candidateName, matching.candidate(), null), null, null);
    }

    /**
     * Shows dimensions and trials by the objects' images, which are found as by {@link TopImages}.
     *
     * @throws InvalidInputException if an object has no image
     */
    public AlignmentReport withImages(Images newImages) {
        TopImages.of(matching.reference(), newImages);
        return new AlignmentReport(matching, rsa, reference, candidate, newImages, choices);
    }

    /** Adds the jackknife of these choices, which are usually those of the reference's participants. */
    public AlignmentReport withTrials(Triplets trials) {
        return new AlignmentReport(matching, rsa, reference, candidate, images, ChoiceContrast.of(matching, trials));
    }

    /**
     * Adds people's ratings of the reference's dimensions.
     *
     * @throws InvalidInputException unless there is a rating for each dimension
     */
    public AlignmentReport withReferenceRatings(DimensionRatings ratings) {
        return new AlignmentReport(matching, rsa, rated(reference, ratings), candidate, images, choices);
    }

    /** As {@link #withReferenceRatings}, for the candidate. */
    public AlignmentReport withCandidateRatings(DimensionRatings ratings) {
        return new AlignmentReport(matching, rsa, reference, rated(candidate, ratings), images, choices);
    }

    private static Side rated(Side side, DimensionRatings ratings) {
        RatingSummary.of(ratings, side.embedding());
        return new Side(side.name(), side.embedding(), ratings);
    }

    /** Says in two sentences what was found. */
    String finding() {
        return "The similarities of " + reference.name() + " and " + candidate.name() + " correlate at r = "
                + Numbers.fixed(rsa.r(), 2) + ". Their closest pair of dimensions correlates at "
                + Numbers.fixed(matching.best().r(), 2) + ", and the median dimension of " + reference.name()
                + " at " + Numbers.fixed(matching.medianR(), 2) + " with its best partner.";
    }

    /** Returns a whole report, to which parts can be added. */
    public Report report() {
        Report report = Report.of(
                        "alignment",
                        "Does " + candidate.name() + " use the same dimensions as " + reference.name() + "?")
                .withTopic("Dimensions · "
                        + Numbers.count(matching.reference().objects().size(), "object"))
                .withFinding(finding());
        if (matching.byPosition()) {
            report = report.withNotice("An embedding has no labels, so the objects were matched by position.");
        }
        if (images != null && matching.reference().objects().isPositional()) {
            report = report.withNotice(
                    "The objects have no labels, so the images were taken in the order of their names.");
        }
        return addTo(report)
                .withFact(
                        "Method",
                        "After Mahner, Muttenthaler, Güçlü and Hebart. Dimensions are the embeddings' columns, counted from 0.");
    }

    /** Adds the sections and tables to a report of your own. */
    public Report addTo(Report report) {
        PairSection pairs = new PairSection(matching, reference, candidate);
        Report filled = withCumulativeRsa(pairs.addTo(report, images));
        if (choices != null) {
            filled = new ChoiceSection(choices, reference, candidate).addTo(filled, images);
        }
        return new RatingSection(reference, candidate, choices).addTo(filled);
    }

    private Report withCumulativeRsa(Report report) {
        double[] r = rsa.correlations();
        double[] errors = rsa.standardErrors();
        double[] counts = IntStream.rangeClosed(1, r.length).asDoubleStream().toArray();
        Chart chart = Chart.of("Most important dimensions of " + candidate.name(), "r with " + reference.name())
                .with(Series.line("", counts, r).withBand(shifted(r, errors, -1), shifted(r, errors, 1)))
                .withEvent("95% of final r²", rsa.dimensionsNeeded());
        return report.withSection("How many dimensions it takes")
                .withFigure(
                        "cumulative",
                        chart,
                        "With " + rsa.dimensionsNeeded() + " of its " + Numbers.count(r.length, "dimension") + ", "
                                + candidate.name()
                                + " reaches 95% of the r² that it has with all. Two objects' similarity"
                                + " is the probability that they are kept together. The band is one standard error over"
                                + " pairs of objects."
                                + (rsa.isExact()
                                        ? ""
                                        : " Away from the threshold and the end, r is estimated within random groups of objects."))
                .withFile(
                        "cumulative.csv",
                        file -> CsvTable.write(
                                file,
                                List.of("dimensions", "r", "standard_error"),
                                IntStream.range(0, r.length)
                                        .mapToObj(i -> List.of(i + 1, r[i], errors[i]))
                                        .toList()));
    }

    private static double[] shifted(double[] values, double[] errors, int sign) {
        return IntStream.range(0, values.length)
                .mapToDouble(i -> values[i] + sign * errors[i])
                .toArray();
    }
}
