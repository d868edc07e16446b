package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Samples.SEED;
import static org.cog4j.benchmarks.Samples.brain;
import static org.cog4j.benchmarks.Samples.experiment;
import static org.cog4j.benchmarks.Samples.measurements;
import static org.cog4j.benchmarks.Samples.patterns;
import static org.cog4j.benchmarks.Samples.rdm;
import static org.cog4j.benchmarks.Samples.rdms;
import static org.cog4j.benchmarks.Samples.triplets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.RdmTransform;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.data.Rescaling;
import org.cog4j.core.image.Images;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.volume.Volume;

/** Files, and the handling of labelled data. */
final class DataFeatures {
    private DataFeatures() {}

    static List<Feature> all(Samples samples) {
        List<Feature> all = new ArrayList<>();
        for (String format : List.of(".csv", ".npy", ".npz", ".mat", ".h5")) {
            Path file = samples.file("data" + format);
            all.addAll(
                    both("N × 2,000 patterns", 200, file, n -> patterns(n, 2000, 0), Patterns::write, Patterns::read));
            all.addAll(both("N × 8 patterns", 20_000, file, n -> patterns(n, 8, 0), Patterns::write, Patterns::read));
            both("an RDM of N conditions", 200, file, n -> rdm(n, 0), Rdm::write, Rdms::read)
                    .forEach(feature -> all.add(feature.withPower(2)));
        }
        for (String format : List.of(".npz", ".mat", ".h5")) {
            all.addAll(both("N RDMs", 200, samples.file("data" + format), n -> rdms(n, 40), Rdms::write, Rdms::read));
        }
        for (String format : List.of(".txt", ".csv", ".npy")) {
            all.addAll(both(
                    "N triplets",
                    300_000,
                    samples.file("data" + format),
                    n -> triplets(1000, n),
                    Triplets::write,
                    Triplets::read));
        }
        all.addAll(both("N volumes", 100, samples.file("data.nii.gz"), n -> brain(40, n), Volume::write, Volume::read));
        all.addAll(both(
                "N scenes",
                1000,
                samples.file("data.csv"),
                n -> experiment(n).scenes(),
                ShapeScenes::write,
                ShapeScenes::read));
        all.addAll(List.of(
                Feature.of("Reading the trials of N people", 200, samples::answers, Trials::read),
                Feature.of("Listing N image files", 1000, samples::photographs, Images::read),
                Feature.of(
                        "Aligning N patterns by label",
                        20_000,
                        n -> measurements(n / 4, 50),
                        runs -> runs.sortBy("image").alignTo(runs.labels())),
                Feature.of(
                        "Averaging the runs of N conditions",
                        2000,
                        n -> measurements(n, 200),
                        runs -> runs.averageBy("image")),
                Feature.of(
                        "Splitting patterns into N conditions",
                        2000,
                        n -> measurements(n, 200),
                        runs -> runs.splitBy("image")),
                Feature.of(
                        "Joining N sets of patterns",
                        1000,
                        n -> List.copyOf(measurements(n, 200).splitBy("image").values()),
                        Patterns::concat),
                Feature.of("The mean of N RDMs", 100, n -> rdms(n, 92), Rdms::mean),
                Feature.of("Rescaling N RDMs", 100, n -> rdms(n, 92), Rescaling.EVIDENCE::combine),
                Feature.of(
                                "Ranking an RDM of N conditions",
                                200,
                                n -> rdm(n, 0),
                                rdm -> rdm.transform(RdmTransform.RANK))
                        .withPower(2),
                Feature.of(
                                "Geodesics among N conditions",
                                100,
                                n -> rdm(n, 0),
                                rdm -> rdm.transform(RdmTransform.GEODESIC))
                        .withPower(3),
                Feature.of("Splitting N triplets", 300_000, n -> triplets(1000, n), trials -> trials.split(0.1, SEED)),
                Feature.of(
                        "Removing held-out triples from N",
                        300_000,
                        n -> triplets(1000, n).split(0.1, SEED),
                        split -> split.training().without(split.validation()))));
        return all;
    }

    private static <T> List<Feature> both(
            String what, int usual, Path file, IntFunction<T> data, BiConsumer<T, Path> writer, Consumer<Path> reader) {
        String name = what + ", `" + file.toString().replaceFirst(".*data", "") + "`";
        IntFunction<Path> saved = size -> {
            writer.accept(data.apply(size), file);
            return file;
        };
        return List.of(
                Feature.of("Writing " + name, usual, data, made -> writer.accept(made, file)),
                Feature.of("Reading " + name, usual, saved, reader));
    }
}
