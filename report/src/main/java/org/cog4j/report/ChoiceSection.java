package org.cog4j.report;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.image.Images;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.metrics.dimension.ChoiceContrast;
import org.cog4j.metrics.dimension.Jackknife;
import org.jspecify.annotations.Nullable;

/** Trials on which two embeddings agree and differ, with the dimension that decides each. */
record ChoiceSection(ChoiceContrast contrast, Side reference, Side candidate) {
    private static final int SHOWN = 3;

    Report addTo(Report report, @Nullable Images images) {
        List<Integer> agreed = contrast.agreements(SHOWN);
        List<Integer> disputed = contrast.disagreements(SHOWN);
        Table table = Table.of(
                "Kept together",
                "Odd",
                "p for " + reference.name(),
                "Decided by",
                "p for " + candidate.name(),
                "Decided by");
        table = withRows(table.withGroup("Expected most by both"), agreed);
        table = withRows(
                table.withGroup("Expected by " + reference.name() + " rather than " + candidate.name()), disputed);
        Report filled = report.withSection("Single choices")
                .withParagraph("Of " + Numbers.count(trials().size(), "choice") + ", these show agreement and"
                        + " disagreement most clearly. Each embedding gives a choice a probability p, where chance is a third."
                        + " It is decided by the dimension without which p changes most.")
                .withTable(table)
                .withFile("choices.csv", this::writeTable);
        if (images == null) {
            return filled;
        }
        TopImages pictures = TopImages.of(reference.embedding(), images);
        return filled.withFigure(
                "choices",
                Panels.of(photos(agreed, pictures), photos(disputed, pictures)),
                "The same trials, with the odd one last. A: expected by both. B: by " + reference.name() + ".");
    }

    private Triplets trials() {
        return contrast.reference().trials();
    }

    private IntStream objects(int trial) {
        return IntStream.of(trials().first(trial), trials().second(trial), trials().odd(trial));
    }

    /** An unlabelled object goes by its id, as in a file of trials. */
    private List<String> names(int trial) {
        return objects(trial)
                .mapToObj(id -> trials().objects().isPositional()
                        ? Integer.toString(id)
                        : trials().objects().get(id))
                .toList();
    }

    private Table withRows(Table start, List<Integer> shown) {
        Table table = start;
        for (int trial : shown) {
            List<String> names = names(trial);
            table = table.withRow(
                    names.get(0) + ", " + names.get(1),
                    names.get(2),
                    Numbers.fixed(contrast.reference().probability(trial), 2),
                    reference.describe(contrast.reference().decisive(trial), 2),
                    Numbers.fixed(contrast.candidate().probability(trial), 2),
                    candidate.describe(contrast.candidate().decisive(trial), 2));
        }
        return table;
    }

    private Figure photos(List<Integer> shown, TopImages pictures) {
        return new PhotoRows(shown.stream()
                .map(trial -> List.of(new PhotoRows.Row(
                        String.join(", ", names(trial)),
                        objects(trial).mapToObj(pictures::image).toList())))
                .toList());
    }

    private void writeTable(Path file) {
        Iterable<List<?>> rows = () ->
                IntStream.range(0, trials().size()).<List<?>>mapToObj(this::row).iterator();
        CsvTable.write(
                file,
                List.of(
                        "kept1",
                        "kept2",
                        "odd",
                        "reference_p",
                        "reference_dimension",
                        "candidate_p",
                        "candidate_dimension"),
                rows);
    }

    private List<?> row(int trial) {
        List<String> names = names(trial);
        Jackknife ours = contrast.reference();
        Jackknife theirs = contrast.candidate();
        return List.of(
                names.get(0),
                names.get(1),
                names.get(2),
                ours.probability(trial),
                ours.decisive(trial),
                theirs.probability(trial),
                theirs.decisive(trial));
    }
}
