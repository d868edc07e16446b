package org.cog4j.stimuli.render;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A scene's lights in the camera's coordinates, with their shadows. */
final class Lighting {
    /** {@code blocked} is room for the share of the light that is blocked at each pixel of a run. */
    static final class Lamp {
        final Vector3dc direction;
        final Vector3dc colour;
        final @Nullable ShadowMap shadows;
        final float[] blocked;

        Lamp(Light light, Camera camera, Projection projection) {
            direction = camera.view().transformDirection(new Vector3d(light.direction));
            colour = Srgb.linear(light.colour).mul(light.strength);
            shadows = light.softness > 0 ? ShadowMap.of(projection, direction, light.softness) : null;
            blocked = new float[projection.width];
        }
    }

    final List<Lamp> lamps = new ArrayList<>();
    private final Scene scene;
    private final Vector3dc up;

    Lighting(Scene scene, Projection projection) {
        this.scene = scene;
        up = scene.camera().view().transformDirection(new Vector3d(0, 1, 0));
        scene.lights.forEach(light -> lamps.add(new Lamp(light, scene.camera(), projection)));
    }

    /** Writes the light that reaches a surface, were there no shadows. */
    Vector3d reaching(Vector3dc normal, Vector3d target) {
        double upness = (1 + normal.dot(up)) / 2;
        target.set(upness * scene.ambientAbove + (1 - upness) * scene.ambientBelow);
        for (Lamp lamp : lamps) {
            target.fma(Math.max(0, normal.dot(lamp.direction)), lamp.colour);
        }
        return target;
    }
}
