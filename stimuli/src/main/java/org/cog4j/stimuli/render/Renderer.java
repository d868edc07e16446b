package org.cog4j.stimuli.render;

import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;

/**
 * Draws scenes, without a display or a graphics card. Immutable. Each picture is drawn on the calling thread, so it is
 * the same however many are drawn at once.
 *
 * <pre>{@code
 * Body cube = Body.of(Mesh.cube(), Material.of(0xcc3333)).turned(30);
 * Scene scene = Scene.of(Camera.orbiting(new Vector3d(), 4, 0, 20), List.of(cube))
 *         .withAmbient(0.4, 0.2)
 *         .withLights(Light.from(-30, 45, 0.7));
 * Renderer.of(224, 224).image(scene).write(Path.of("cube.png"));
 * }</pre>
 */
public final class Renderer {
    /** The greatest width or height. */
    public static final int MAX_SIDE = 4096;

    private static final Samples SMOOTH = Samples.of(8);

    private final int width;
    private final int height;
    private final Samples samples;
    private final boolean gamma;

    private Renderer(int width, int height, Samples samples, boolean gamma) {
        this.width = width;
        this.height = height;
        this.samples = samples;
        this.gamma = gamma;
    }

    public static Renderer of(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new InvalidInputException(
                    "an image's size must be 1 to " + MAX_SIDE + " pixels a side, not " + width + " × " + height);
        }
        return new Renderer(width, height, SMOOTH, true);
    }

    /** Sets the samples in a pixel: 8 by default, 4, or 1 for no antialiasing. */
    public Renderer withSamples(int count) {
        return new Renderer(width, height, Samples.of(count), gamma);
    }

    /**
     * Saves amounts of light as they are. With stored colours as a mesh's reflectances, this is how OpenGL and MATLAB
     * shade by default, and so how many published stimuli were made.
     */
    public Renderer withoutGamma() {
        return new Renderer(width, height, samples, false);
    }

    /** Returns the picture in sRGB. Light is added up, and edges are blended, before the gamma is applied. */
    public Image image(Scene scene) {
        return painter(scene).paint();
    }

    /** Returns the picture, and how much of each pixel the bodies cover. */
    public Cutout cutout(Scene scene) {
        return painter(scene).cutOut();
    }

    /** Returns the depth, the normals and the object mask. */
    public Geometry geometry(Scene scene) {
        return new Geometry(new Projection(scene, width, height));
    }

    private Painter painter(Scene scene) {
        return new Painter(scene, new Projection(scene, width, height), samples, gamma);
    }
}
