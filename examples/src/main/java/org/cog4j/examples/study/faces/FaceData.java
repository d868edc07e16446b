package org.cog4j.examples.study.faces;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Vectors;

/** The stimuli and the answers of Yildirim et al. (2020). All are found before any training starts. */
record FaceData(Images identityByView, List<Pairs> matching, List<Ratings> lighting) {
    /** One condition's pictures, and the mean over participants of each one's standardised rating. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Ratings(String condition, Images images, double[] means) {}

    static Path model(Path data) {
        return data.resolve("face-model").resolve("ict_face_50.h5");
    }

    static FaceData read(Path data) {
        Path folder = data.resolve("face-experiments");
        // As targets, these are set aside and any further column is let be.
        Patterns ratings = Patterns.read(
                folder.resolve("lighting_direction.csv"),
                ReadOptions.DEFAULT.withLabel("index").withTargets(List.of("participant", "condition", "stimulus")));
        return new FaceData(
                peopleByPoses(folder.resolve("identity_by_view")),
                List.of(pairs(folder, 1, "textured"), pairs(folder, 2, "sculpture")),
                List.of(
                        ratings(folder, "control", ratings.where("condition", "0")),
                        ratings(folder, "relief", ratings.where("condition", "1"))));
    }

    /** The templates go by each picture's place, so a missing one would shift all that follow. */
    static Images peopleByPoses(Path folder) {
        Images images = Images.read(folder);
        if (images.size() != NeuralTest.PICTURES) {
            throw InvalidInputException.in(
                    folder,
                    "needs " + NeuralTest.PICTURES + " pictures, of 25 people in 7 poses, but has " + images.size());
        }
        return images;
    }

    private static Pairs pairs(Path folder, int experiment, String look) {
        Trials trials = Trials.read(
                folder.resolve("matching_exp" + experiment + ".csv"), TrialReadOptions.DEFAULT.where("included", "1"));
        Path images = folder.resolve("matching");
        return Pairs.answered(
                experiment,
                look,
                inOrder(Images.read(images.resolve("study")), trials.stimuli()),
                inOrder(Images.read(images.resolve("test_exp" + experiment)), trials.stimuli()),
                trials);
    }

    private static Ratings ratings(Path folder, String condition, Patterns rows) {
        double[] responses = rows.selectChannels(List.of("response")).column(0);
        Patterns answered = rows.selectRows(IntStream.range(0, rows.rows())
                .filter(row -> !Double.isNaN(responses[row]))
                .toArray());
        Patterns means = Patterns.concat(answered.splitBy("participant").values().stream()
                        .map(FaceData::standardised)
                        .toList())
                .averageBy("stimulus");
        Images images = Images.read(folder.resolve("lighting").resolve(condition));
        return new Ratings(condition, images, means.alignTo(images.labels()).column(0));
    }

    private static Patterns standardised(Patterns person) {
        double[] unit =
                Vectors.standardised(person.selectChannels(List.of("response")).column(0));
        double[][] scores = Arrays.stream(unit)
                .mapToObj(value -> new double[] {value * Math.sqrt(unit.length - 1)})
                .toArray(double[][]::new);
        return Patterns.of(Labels.positional(unit.length), scores)
                .withDescriptor(
                        "stimulus", Objects.requireNonNull(person.descriptors().get("stimulus")));
    }

    private static Images inOrder(Images images, Labels pairs) {
        Labels.Match match = images.labels().match(pairs, "the images", "the answers");
        return Images.of(pairs, pair -> images.get(match.sourceOf(pair)));
    }
}
