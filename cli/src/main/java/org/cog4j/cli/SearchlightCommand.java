package org.cog4j.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.volume.Volume;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.searchlight.Mask;
import org.cog4j.metrics.rsa.searchlight.Searchlight;
import org.cog4j.metrics.rsa.searchlight.SearchlightMap;
import org.cog4j.metrics.rsa.searchlight.Skipped;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "searchlight",
        description = "Score model RDMs in a sphere around each voxel of a mask.",
        footer = {
            "  cog4j searchlight --patterns betas.nii.gz --design trials.csv --condition image --fold run \\",
            "      --mask brain.nii.gz --models shape.csv --radius 3 --estimator crossnobis --out map.nii.gz"
        })
final class SearchlightCommand extends Subcommand {
    @Option(
            names = "--patterns",
            required = true,
            paramLabel = "FILE",
            description = "A 4-D NIfTI or .npy volume, or a matrix of observations x voxels.")
    Path file;

    @Option(
            names = "--mask",
            required = true,
            paramLabel = "FILE",
            description = "A NIfTI or .npy volume; 0 is outside.")
    Path maskFile;

    @Option(names = "--models", required = true, arity = "1..*", paramLabel = "FILE", description = "The model RDMs.")
    List<Path> modelFiles;

    @Option(
            names = "--radius",
            required = true,
            paramLabel = "R",
            description = "A sphere holds the voxels nearer than R voxels: 27 for 2, and 93 for 3.")
    double radius;

    @Option(
            names = "--threshold",
            paramLabel = "SHARE",
            description = "The share of its sphere that a centre needs inside the mask. Default: 1.")
    double threshold = 1;

    @Option(
            names = "--estimator",
            paramLabel = "E",
            converter = EstimatorOptions.Estimators.class,
            description = EstimatorOptions.ESTIMATORS + " Default: correlation.")
    EstimatorOptions.Estimator estimator = EstimatorOptions.Estimator.CORRELATION;

    @Mixin
    EstimatorOptions options;

    @Mixin
    ComparatorOptions comparison;

    @Mixin
    LabelOption label;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The map, as .nii, .nii.gz or .npy, with a volume per model.")
    Path out;

    @Override
    Output run(Progress progress) {
        checkOutput();
        List<Rdm> models = Rdms.readEach(modelFiles, label.readOptions()).stream()
                .flatMap(stack -> stack.asList().stream())
                .toList();
        Scan scan = read(Mask.read(maskFile));
        requireDesign(scan.patterns, models.get(0));
        Searchlight plain = Searchlight.of(options.estimator(estimator, scan.patterns, scan.mask::readPatterns))
                .withRadius(radius)
                .withThreshold(threshold)
                .withProgress(progress);
        Searchlight searchlight =
                comparison.readCovariance().map(plain::withConditionCovariance).orElse(plain);
        SearchlightMap map = InputFiles.blaming(
                options.source(file),
                () -> searchlight.evaluate(scan.patterns, scan.mask, models, comparison.comparator));
        map.scores().write(out);
        return options.withCaveat(describe(map), estimator);
    }

    private record Scan(Patterns patterns, Mask mask) {}

    /** A mask without an affine takes that of the patterns. */
    private Scan read(Mask mask) {
        if (!Volume.isNifti(file)) {
            return new Scan(options.read(file, mask::readPatterns, label.readOptions(), null), mask);
        }
        Volume volume = Volume.read(file);
        Patterns voxels = InputFiles.blaming(file, () -> mask.patternsOf(volume));
        return new Scan(
                options.read(file, (path, unused) -> voxels, label.readOptions(), null), mask.withSpaceOf(volume));
    }

    private void requireDesign(Patterns patterns, Rdm model) {
        if (options.condition == null && patterns.labels().isPositional() && patterns.rows() > model.size()) {
            throw InvalidInputException.in(
                    file,
                    "it has " + patterns.rows() + " observations, but '" + model.name() + "' has " + model.size()
                            + " conditions; give each observation's condition with --design FILE --condition COLUMN");
        }
    }

    /** A mistake here should not wait for the end of a long run. */
    private void checkOutput() {
        if (!Volume.isNifti(out) && !out.toString().toLowerCase(Locale.ROOT).endsWith(".npy")) {
            throw InvalidInputException.in(out, "the name of a map must end in .nii, .nii.gz or .npy");
        }
        InputFiles.refuseToOverwrite(
                Stream.of(
                                Stream.of(file, maskFile),
                                modelFiles.stream(),
                                options.files(),
                                Stream.ofNullable(comparison.sigma))
                        .flatMap(files -> files),
                out);
    }

    private Output describe(SearchlightMap map) {
        Output output = new Output()
                .field("centres", map.centres())
                .field("models", map.models())
                .field("labels", map.conditions().asList())
                .field(
                        "skipped",
                        map.skipped().stream().map(SearchlightCommand::fields).toList())
                .field("matchedByPosition", map.matchedByPosition())
                .line("Wrote the " + comparison.comparator.id() + " scores at " + map.centres() + " centres to " + out)
                .line("Its volumes are " + String.join(", ", map.models()) + ". Voxels that are no centre hold NaN.");
        map.skipped().forEach(skipped -> output.line("Also NaN: " + skipped + "."));
        return map.matchedByPosition()
                ? output.line("Conditions were matched by position, in " + order(map.conditions()) + ".")
                : output;
    }

    private static String order(Labels conditions) {
        return conditions.isPositional() ? "the order of the patterns" : "the order " + String.join(", ", conditions);
    }

    private static Map<String, Object> fields(Skipped skipped) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("reason", Choices.nameOf(skipped.reason()));
        fields.put("count", skipped.voxels().size());
        fields.put("example", skipped.example());
        return fields;
    }
}
