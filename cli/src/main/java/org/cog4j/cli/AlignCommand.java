package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.dimension.CumulativeRsa;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.DimensionPair;
import org.cog4j.report.AlignmentReport;
import org.cog4j.report.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "align",
        description = "Find a partner for each dimension of one embedding among those of another.",
        footer = "  cog4j align --reference people.csv --candidate network.csv --images stimuli --out alignment")
final class AlignCommand extends Subcommand {
    @Option(
            names = "--reference",
            required = true,
            paramLabel = "FILE",
            description = "A row of weights for each object, such as people's.")
    Path referenceFile;

    @Option(names = "--candidate", required = true, paramLabel = "FILE", description = "Likewise, such as a network's.")
    Path candidateFile;

    @Mixin
    LabelOption label;

    @Option(names = "--no-reuse", description = "Use each of the candidate's dimensions once at most.")
    boolean noReuse;

    @Option(names = "--out", paramLabel = "DIR", description = "Write report.html, its figures and tables here.")
    @Nullable
    Path out;

    @Option(names = "--names", paramLabel = "FILE", description = "Names for rows without labels, a line each.")
    @Nullable
    Path names;

    @Option(names = "--images", paramLabel = "DIR", description = "The objects' images, for the report.")
    @Nullable
    Path images;

    @Option(
            names = "--reference-ratings",
            paramLabel = "FILE",
            description = "A table of dimension and rating (visual, semantic, mixed or unclear), for the report.")
    @Nullable
    Path referenceRatings;

    @Option(names = "--candidate-ratings", paramLabel = "FILE", description = "Likewise, for the candidate.")
    @Nullable
    Path candidateRatings;

    @ArgGroup(exclusive = false, heading = "%nTo explain single choices in the report:%n")
    @Nullable
    TripletFileOptions trialFiles;

    @Override
    Output run(Progress progress) {
        ResultFolder results = out == null ? null : reportFolder(out);
        if (out == null
                && (images != null || trialFiles != null || referenceRatings != null || candidateRatings != null)) {
            throw new InvalidInputException("images, trials and ratings only appear in the report, so they need --out");
        }
        Path list = names == null && trialFiles != null ? trialFiles.objects : names;
        Embedding reference = TripletFileOptions.readEmbedding(referenceFile, label, list);
        Embedding candidate = TripletFileOptions.readEmbedding(candidateFile, label, list);
        candidate.objects().match(reference.objects(), candidateFile.toString(), referenceFile.toString());
        DimensionMatching matching =
                InputFiles.blaming(referenceFile, () -> DimensionMatching.of(reference, candidate));
        Output output = output(matching);
        if (results == null) {
            return output;
        }
        CumulativeRsa rsa = CumulativeRsa.of(matching, progress);
        Path page = report(matching, rsa)
                .report()
                .withFact("Reference", referenceFile.toString())
                .withFact("Candidate", candidateFile.toString())
                .writeFolder(results);
        return output.field("similarityR", rsa.r())
                .field("dimensionsNeeded", rsa.dimensionsNeeded())
                .field("report", page.toString())
                .line("The similarity matrices correlate at " + Numbers.score(rsa.r()) + ".")
                .line("Report: " + page);
    }

    private Output output(DimensionMatching matching) {
        List<DimensionPair> pairs = noReuse ? matching.withoutReuse() : matching.withReuse();
        TextTable table = new TextTable(List.of("Reference", "Candidate", "r"));
        pairs.forEach(
                pair -> table.add(List.of("" + pair.reference(), "" + pair.candidate(), Numbers.score(pair.r()))));
        return new Output()
                .field("pairs", pairs)
                .field("matchedBy", matching.byPosition() ? "position" : "label")
                .line(table + "\n")
                .line("Dimensions count from 0."
                        + (matching.byPosition() ? " A file has no labels, so objects were matched by position." : ""));
    }

    private AlignmentReport report(DimensionMatching matching, CumulativeRsa rsa) {
        boolean alike = name(referenceFile).equals(name(candidateFile));
        AlignmentReport report = AlignmentReport.of(
                alike ? "the reference" : name(referenceFile),
                alike ? "the candidate" : name(candidateFile),
                matching,
                rsa);
        report = adding(report, images, Images::read, AlignmentReport::withImages);
        report = adding(report, referenceRatings, DimensionRatings::read, AlignmentReport::withReferenceRatings);
        report = adding(report, candidateRatings, DimensionRatings::read, AlignmentReport::withCandidateRatings);
        return trialFiles == null ? report : report.withTrials(trialFiles.read(matching.reference()));
    }

    private static <T> AlignmentReport adding(
            AlignmentReport report,
            @Nullable Path file,
            Function<Path, T> read,
            BiFunction<AlignmentReport, T, AlignmentReport> add) {
        if (file == null) {
            return report;
        }
        T content = read.apply(file);
        return InputFiles.blaming(file, () -> add.apply(report, content));
    }

    private static String name(Path file) {
        return file.getFileName().toString().replaceFirst("\\.\\w+$", "");
    }
}
