package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cog4j.core.image.Images;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.Refiner;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.Face;
import org.cog4j.stimuli.morphable.FaceModel;

/** The causes of new faces, beside those that were inferred. */
record Recovery(List<Portrait> truth, List<Portrait> inferred) {
    enum Angle {
        YAW("Yaw", portrait -> portrait.view().yaw()),
        PITCH("Pitch", portrait -> portrait.view().pitch()),
        LIGHT_AZIMUTH("Light azimuth", portrait -> portrait.view().lightAzimuth()),
        LIGHT_ELEVATION("Light elevation", portrait -> portrait.view().lightElevation());

        final String title;

        @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
        private final ToDoubleFunction<Portrait> value;

        Angle(String title, ToDoubleFunction<Portrait> value) {
            this.title = title;
            this.value = value;
        }

        double[] of(List<Portrait> portraits) {
            return portraits.stream().mapToDouble(value).toArray();
        }
    }

    static Recovery of(Eig eig, FaceSet faces) {
        return new Recovery(
                IntStream.range(0, faces.size()).mapToObj(faces::get).toList(), eig.inferKnownFaces(faces.images()));
    }

    Recovery first(int count) {
        return new Recovery(truth.subList(0, count), inferred.subList(0, count));
    }

    /** Refines each answer. Where the networks see no face, it stays. */
    Recovery refined(Eig eig, FaceModel model, Images images, StudyRun run) {
        Refiner refiner = Refiner.of(eig, model);
        List<Portrait> refined = new ArrayList<>();
        for (int i = 0; i < truth.size(); i++) {
            refined.add(refiner.infer(images.get(i)).orElse(inferred.get(i)));
            run.progress().update("Refining", i + 1, truth.size());
        }
        return new Recovery(truth, refined);
    }

    double r(Angle angle) {
        return Vectors.correlation(angle.of(truth), angle.of(inferred));
    }

    /** Returns the correlation of the true and the inferred latents, over all faces and latents. */
    double r(Function<Face, float[]> part) {
        return Vectors.correlation(latents(truth, part), latents(inferred, part));
    }

    void write(StudyRun run, String name) {
        Map<String, Function<List<Portrait>, double[]>> columns = new LinkedHashMap<>();
        for (Angle angle : Angle.values()) {
            columns.put(angle.name().toLowerCase(Locale.ROOT), angle::of);
        }
        addLatents(columns, "shape", Face::shape);
        addLatents(columns, "texture", Face::texture);
        List<String> header = new ArrayList<>();
        List<double[]> values = new ArrayList<>();
        columns.forEach((column, of) -> {
            header.addAll(List.of("true_" + column, column));
            values.addAll(List.of(of.apply(truth), of.apply(inferred)));
        });
        run.saveTable(
                name,
                header,
                IntStream.range(0, truth.size())
                        .mapToObj(face -> values.stream()
                                .map(column -> (float) column[face])
                                .toList())
                        .toList());
    }

    private void addLatents(
            Map<String, Function<List<Portrait>, double[]>> columns, String name, Function<Face, float[]> part) {
        IntStream.range(0, part.apply(truth.get(0).face()).length)
                .forEach(k -> columns.put(
                        name + (k + 1),
                        portraits -> portraits.stream()
                                .mapToDouble(portrait -> part.apply(portrait.face())[k])
                                .toArray()));
    }

    private static double[] latents(List<Portrait> portraits, Function<Face, float[]> part) {
        return portraits.stream()
                .map(portrait -> part.apply(portrait.face()))
                .flatMapToDouble(values -> IntStream.range(0, values.length).mapToDouble(k -> values[k]))
                .toArray();
    }
}
