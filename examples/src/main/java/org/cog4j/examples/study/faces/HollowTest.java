package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.eig.Eig;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;
import org.cog4j.stimuli.morphable.Landmarks;

/** The hollow-face illusion: where the light seems to come from, and how deep the face seems, as it flattens and turns in. */
record HollowTest(Levels light, Levels brightness, Levels depth, FaceSet masks, List<Rated> rated) {
    /** A measure's mean at each level, for the controls and for the depth-scaled faces. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Levels(double[] control, double[] relief) {
        static Levels of(double[] values) {
            double[][] means = new double[2][FaceDesign.LEVELS];
            for (int i = 0; i < values.length; i++) {
                means[i % 2][i / 2 % FaceDesign.LEVELS] += values[i] * 2 * FaceDesign.LEVELS / values.length;
            }
            return new Levels(means[0], means[1]);
        }
    }

    /** One condition of the paper's own pictures. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Rated(FaceData.Ratings people, double[] elevations, double[] brightness) {
        double r() {
            return Vectors.correlation(elevations, people.means());
        }

        double baselineR() {
            return Vectors.correlation(brightness, people.means());
        }
    }

    static HollowTest of(
            Eig eig, Photographer photographer, List<FaceData.Ratings> ratings, Effort effort, StudyRun run) {
        int count = 2 * FaceDesign.LEVELS * Math.max(3, effort.tests() / 25);
        FaceSet heads = FaceSet.of(
                FaceDesign.HOLLOW_LIGHT, photographer, count, run.seed().derive("hollow heads"));
        FaceSet masks = FaceSet.of(
                FaceDesign.HOLLOW_DEPTH, photographer, count, run.seed().derive("hollow masks"));
        double[] elevations = elevations(eig, heads.images());
        double[] brightness = brightness(heads.images());
        double[] depths = eig.inferKnownFaces(masks.images()).stream()
                .mapToDouble(portrait -> depth(photographer.model(), portrait))
                .toArray();
        run.saveTable(
                "hollow.csv",
                List.of("condition", "level", "light_elevation", "top_minus_bottom", "depth"),
                IntStream.range(0, count)
                        .mapToObj(i -> List.of(
                                i % 2 == 0 ? "control" : "relief",
                                i / 2 % FaceDesign.LEVELS + 1,
                                elevations[i],
                                brightness[i],
                                depths[i]))
                        .toList());
        List<Rated> rated = ratings.stream()
                .map(people -> new Rated(people, elevations(eig, people.images()), brightness(people.images())))
                .toList();
        if (!rated.isEmpty()) {
            write(rated, run);
        }
        return new HollowTest(Levels.of(elevations), Levels.of(brightness), Levels.of(depths), masks, rated);
    }

    double depthR() {
        return Vectors.correlation(depth.relief, Published.DEPTH[1]);
    }

    /** Returns the worse condition's correlation of our own faces' level means with people's. */
    double lightLevelsR(Levels measure) {
        return Math.min(
                Vectors.correlation(measure.control, Published.LIGHTING[0]),
                Vectors.correlation(measure.relief, Published.LIGHTING[1]));
    }

    private static double[] elevations(Eig eig, Images images) {
        return Recovery.Angle.LIGHT_ELEVATION.of(eig.inferKnownFaces(images));
    }

    /** Returns the mean distance of the rebuilt nose and cheeks from the plane of the ears, in millimetres. */
    private static double depth(FaceModel model, Portrait portrait) {
        float[] positions = model.positions(portrait.face());
        Landmarks marks = model.landmarks();
        return IntStream.of(marks.noseTip(), marks.leftCheek(), marks.rightCheek())
                .mapToDouble(vertex -> portrait.relief() * positions[3 * vertex + 2])
                .average()
                .orElseThrow();
    }

    /** Returns the mean brightness of each picture's top half minus its bottom half's. */
    private static double[] brightness(Images images) {
        return IntStream.range(0, images.size())
                .mapToDouble(i -> {
                    Image image = images.get(i);
                    byte[] rgb = image.toBytes();
                    int half = 3 * image.width() * (image.height() / 2);
                    return IntStream.range(0, half)
                            .map(k -> (rgb[k] & 0xff) - (rgb[rgb.length - 1 - k] & 0xff))
                            .average()
                            .orElse(0);
                })
                .toArray();
    }

    private static void write(List<Rated> rated, StudyRun run) {
        List<List<?>> rows = new ArrayList<>();
        for (Rated condition : rated) {
            for (int i = 0; i < condition.elevations.length; i++) {
                rows.add(List.of(
                        condition.people.condition(),
                        condition.people.images().labels().get(i),
                        condition.people.means()[i],
                        condition.elevations[i],
                        condition.brightness[i]));
            }
        }
        run.saveTable(
                "hollow-ratings.csv",
                List.of("condition", "stimulus", "mean_rating", "light_elevation", "top_minus_bottom"),
                rows);
    }
}
