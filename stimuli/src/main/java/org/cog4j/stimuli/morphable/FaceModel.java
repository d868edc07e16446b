package org.cog4j.stimuli.morphable;

import java.nio.file.Path;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/**
 * A morphable model (Blanz and Vetter, 1999): a mesh whose positions and colours follow from standard normal latents.
 *
 * <p>Every model has one frame: millimetres, y up, z forward, the midline at x = 0, and the mean face's nose tip at
 * (0, 4, 131). It is immutable and thread-safe, and the arrays that it returns are the caller's.
 */
public final class FaceModel {
    private final String name;
    private final Modes shape;
    private final Colouring colouring;
    private final int[] triangles;
    private final Landmarks landmarks;

    FaceModel(String name, Modes shape, Colouring colouring, int[] triangles, Landmarks landmarks) {
        this.name = name;
        this.shape = shape;
        this.colouring = colouring;
        this.triangles = triangles;
        this.landmarks = landmarks;
    }

    /** Returns the procedural model, which needs no download: 40 shape and 30 texture latents. */
    public static FaceModel builtIn() {
        return BuiltIn.MODEL;
    }

    /**
     * Reads a Statismo {@code .h5} file such as Basel 2017 or 2019, Basel 2009's {@code .mat} file, or an ICT-FaceKit folder.
     * A model without colours gets procedural ones. Landmarks come from {@code landmarks68.txt} beside a file, or else
     * are found on the mean face.
     *
     * @throws InvalidInputException that names the part which is missing or wrong
     */
    public static FaceModel read(Path fileOrFolder) {
        return ModelFiles.read(fileOrFolder);
    }

    /** Returns the name of the file or folder that was read, or {@code built-in}. */
    public String name() {
        return name;
    }

    public int shapeDimensions() {
        return shape.count();
    }

    public int textureDimensions() {
        return colouring.modes().count();
    }

    /** Returns the model with only its leading latents. The others stay at their means. */
    public FaceModel withDimensions(int shape, int texture) {
        if (shape < 0 || shape > shapeDimensions() || texture < 0 || texture > textureDimensions()) {
            throw new InvalidInputException(this + " cannot be cut to " + dimensions(shape, texture));
        }
        return new FaceModel(name, this.shape.leading(shape), colouring.leading(texture), triangles, landmarks);
    }

    /** Draws a person. With fewer dimensions, the same seed gives the same person's leading latents. */
    public Face sample(Seed seed) {
        return new Face(
                normal(shapeDimensions(), seed.derive("shape")), normal(textureDimensions(), seed.derive("texture")));
    }

    private static float[] normal(int count, Seed seed) {
        ZigguratSampler gaussian = ZigguratSampler.NormalizedGaussian.of(seed.generator());
        float[] latents = new float[count];
        for (int i = 0; i < count; i++) {
            latents[i] = (float) gaussian.sample();
        }
        return latents;
    }

    /** Returns the face whose latents are all 0. */
    public Face meanFace() {
        return new Face(new float[shapeDimensions()], new float[textureDimensions()]);
    }

    /** Returns x, y and z of each vertex: mean + Σ latent · standard deviation · component. */
    public float[] positions(Face face) {
        return shape.at(fitting(face).shape());
    }

    /** Returns red, green and blue of each vertex, from 0 to 1. They are display values, which include gamma. */
    public float[] colours(Face face) {
        return colouring.at(fitting(face).texture());
    }

    private Face fitting(Face face) {
        if (face.shape().length != shapeDimensions() || face.texture().length != textureDimensions()) {
            throw new InvalidInputException(
                    "a face with " + dimensions(face.shape().length, face.texture().length) + " is not of " + this);
        }
        return face;
    }

    /** Returns three vertex numbers, from 0, for each triangle. They run anticlockwise, seen from outside. */
    public int[] triangles() {
        return triangles.clone();
    }

    public Landmarks landmarks() {
        return landmarks;
    }

    /** Saves a face with its vertex colours, as {@code .ply} or {@code .obj} by the file's name. */
    public void writeMesh(Face face, Path file) {
        MeshFiles.write(file, positions(face), colours(face), triangles);
    }

    @Override
    public String toString() {
        return "the face model " + name + " (" + dimensions(shapeDimensions(), textureDimensions()) + ")";
    }

    private static String dimensions(int shape, int texture) {
        return shape + " shape and " + texture + " texture latents";
    }
}
