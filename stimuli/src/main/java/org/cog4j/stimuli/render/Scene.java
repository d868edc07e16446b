package org.cog4j.stimuli.render;

import java.util.List;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;

/** Bodies, lights and a camera. At first the background is white, and the only light an ambient one of 1. Immutable. */
public final class Scene {
    private final Camera camera;
    private final List<Body> bodies;
    final List<Light> lights;
    final double ambientAbove;
    final double ambientBelow;
    final int background;

    private Scene(Camera camera, List<Body> bodies, List<Light> lights, double above, double below, int background) {
        this.camera = camera;
        this.bodies = bodies;
        this.lights = lights;
        this.ambientAbove = above;
        this.ambientBelow = below;
        this.background = background;
    }

    public static Scene of(Camera camera, List<Body> bodies) {
        return new Scene(camera, List.copyOf(bodies), List.of(), 1, 1, Image.WHITE);
    }

    public Scene withCamera(Camera camera) {
        return new Scene(camera, bodies, lights, ambientAbove, ambientBelow, background);
    }

    public Scene withLights(Light... lights) {
        return new Scene(camera, bodies, List.of(lights), ambientAbove, ambientBelow, background);
    }

    /** Sets the light that reaches every surface facing up, and every one facing down. Others get a mixture. */
    public Scene withAmbient(double above, double below) {
        if (!(above >= 0 && below >= 0 && Double.isFinite(above + below))) {
            throw new InvalidInputException("ambient light must be at least 0, not " + above + " and " + below);
        }
        return new Scene(camera, bodies, lights, above, below, background);
    }

    /** Sets the colour, as {@code 0xRRGGBB}, where no body is seen. */
    public Scene withBackground(int colour) {
        return new Scene(camera, bodies, lights, ambientAbove, ambientBelow, colour);
    }

    public Camera camera() {
        return camera;
    }

    public List<Body> bodies() {
        return bodies;
    }
}
