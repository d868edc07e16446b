package org.cog4j.stimuli.morphable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cog4j.core.random.Seed;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BuiltInTest {
    private final FaceModel model = FaceModel.builtIn();
    private final Landmarks marks = model.landmarks();
    private final float[] mean = model.positions(model.meanFace());
    private final int[] triangles = model.triangles();

    static Vector3d at(float[] values, int vertex) {
        return new Vector3d(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    private double between(float[] positions, int a, int b) {
        return at(positions, marks.point(a)).distance(at(positions, marks.point(b)));
    }

    private Vector3d normal(float[] positions, int triangle) {
        Vector3d first = at(positions, triangles[3 * triangle]);
        return at(positions, triangles[3 * triangle + 1])
                .sub(first)
                .cross(at(positions, triangles[3 * triangle + 2]).sub(first));
    }

    /** Each latent at ±2.5, and people drawn at random. */
    private List<Face> people() {
        List<Face> people = new ArrayList<>();
        for (int k = 0; k < 2 * model.shapeDimensions(); k++) {
            float[] shape = new float[model.shapeDimensions()];
            shape[k / 2] = k % 2 == 0 ? 2.5f : -2.5f;
            people.add(new Face(shape, model.meanFace().texture()));
            people.add(model.sample(Seed.of(k)));
        }
        return people;
    }

    @Test
    void hasAnAdultsMeasuresInTheCommonFrame() {
        assertThat(model.shapeDimensions()).isEqualTo(40);
        assertThat(mean.length / 3).isBetween(8000, 12_000);
        assertThat(at(mean, marks.noseTip()).distance(0, 4, 131)).isLessThan(1e-3);
        assertThat(IntStream.range(0, mean.length / 3)
                        .mapToDouble(v -> mean[3 * v + 2])
                        .max()
                        .orElseThrow())
                .isCloseTo(131, within(0.3));
        assertThat(between(mean, 39, 42)).as("inner corners of the eyes").isBetween(30.0, 37.0);
        assertThat(between(mean, 36, 45)).as("outer corners").isBetween(85.0, 94.0);
        assertThat(between(mean, 48, 54)).as("mouth").isBetween(47.0, 55.0);
        assertThat(between(mean, 27, 8)).as("root of the nose to chin").isBetween(108.0, 124.0);
        assertThat(at(mean, marks.leftCheek()).mul(-1, 1, 1)).isEqualTo(at(mean, marks.rightCheek()));
        assertThat(at(mean, marks.leftCheek()).x).isCloseTo(40, within(1.5));
    }

    @Test
    void trianglesAllRunTheSameWayAndFaceOutwards() {
        Set<List<Integer>> edges = new HashSet<>();
        double volume = 0;
        for (int i = 0; i < triangles.length; i++) {
            edges.add(List.of(triangles[i], triangles[i - i % 3 + (i + 1) % 3]));
            volume += normal(mean, i / 3).dot(at(mean, triangles[i]).sub(0, -120, 0)) / 18;
        }

        assertThat(edges.size()).isEqualTo(triangles.length);
        assertThat(volume / 1e6).as("litres").isBetween(3.0, 4.6);
    }

    @Test
    void nobodysSkinFoldsOver() {
        for (Face face : people()) {
            float[] positions = model.positions(face);
            assertThat(IntStream.range(0, triangles.length / 3)
                            .filter(t -> normal(positions, t).dot(normal(mean, t)) <= 0))
                    .isEmpty();
        }
    }

    @Test
    void featuresVaryAsMuchAsPeoplesDo() {
        for (int[] pair : new int[][] {{39, 42}, {48, 54}, {31, 35}, {27, 33}, {27, 8}, {0, 16}}) {
            double usual = between(mean, pair[0], pair[1]);
            double variance = IntStream.range(0, 100)
                    .mapToDouble(i -> between(model.positions(model.sample(Seed.of(i))), pair[0], pair[1]) / usual - 1)
                    .map(share -> share * share)
                    .average()
                    .orElseThrow();
            assertThat(Math.sqrt(variance))
                    .as("points %d to %d", pair[0], pair[1])
                    .isBetween(0.025, 0.13);
        }
    }

    @Test
    void latentsKeepTheirNumbers() {
        assertThat(change(3, 0, 16)).as("head width").isCloseTo(0.028 * between(mean, 0, 16), within(0.01));
        assertThat(change(26, 36, 45)).as("size of the eyes").isGreaterThan(1);
        for (int latent = 0; latent < model.shapeDimensions(); latent++) {
            assertThat(model.positions(only(latent))).isNotEqualTo(mean);
        }
    }

    private Face only(int latent) {
        float[] shape = new float[model.shapeDimensions()];
        shape[latent] = 1;
        return new Face(shape, model.meanFace().texture());
    }

    private double change(int latent, int a, int b) {
        return between(model.positions(only(latent)), a, b) - between(mean, a, b);
    }

    @Test
    void featuresHaveTheirColours() {
        float[] colours = model.colours(model.meanFace());
        Surface face = new Surface(mean, triangles);
        Vector3d skin = at(colours, face.frontVertex(0, 80));
        Vector3d lip = at(colours, face.frontVertex(0, -38));
        Vector3d white = at(colours, face.frontVertex(-23, 35));

        assertThat(List.of(skin.z, skin.y, skin.x)).isSorted();
        assertThat(lip.y / lip.x).isLessThan(skin.y / skin.x - 0.1);
        assertThat(white.z / white.x).isGreaterThan(skin.z / skin.x);
        assertThat(at(colours, face.frontVertex(31.5, 35.5)).x).as("pupil").isLessThan(0.2);
        assertThat(at(colours, face.frontVertex(-27, 53)).x).as("brow").isLessThan(0.75 * skin.x);
    }

    @Test
    void skinRangesFromLightToDarkWithinWhatADisplayShows() {
        double[] greens = new double[200];
        for (int i = 0; i < greens.length; i++) {
            float[] colours = model.colours(model.sample(Seed.of(i)));
            greens[i] = at(colours, marks.leftCheek()).y;
            assertThat(IntStream.range(0, colours.length).allMatch(k -> colours[k] > 0 && colours[k] < 1))
                    .isTrue();
        }

        assertThat(Arrays.stream(greens).min().orElseThrow()).isLessThan(0.38);
        assertThat(Arrays.stream(greens).max().orElseThrow()).isGreaterThan(0.75);
    }
}
