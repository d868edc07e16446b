package org.cog4j.stimuli.render;

import java.util.Arrays;
import org.cog4j.stimuli.render.Lighting.Lamp;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Colours one facet by Phong's model: reflectance × (ambient + diffuse light) + highlights. */
final class Shader {
    private final Projection projection;
    private final Lighting lighting;
    private final Facet facet;
    private final Material material;
    private final Vector3dc colour;

    /** What the facet's colour would be without shadows, texture and gloss, if it is flat. */
    private final Vector3dc flatLight;

    /** For each lamp; null where no shadow can fall. */
    private final ShadowMap.@Nullable Receiver[] receivers;

    private final Ramp[] textureCoordinates;
    private final Ramp[] reflectances;
    private final Vector3d normal;
    private final Vector3d light = new Vector3d();

    Shader(Projection projection, Lighting lighting, int triangle) {
        this.projection = projection;
        this.lighting = lighting;
        facet = projection.facet(triangle);
        material = facet.body.body.material;
        colour = Srgb.linear(material.colour);
        normal = new Vector3d(facet.planeNormal);
        flatLight = lighting.reaching(normal, new Vector3d()).mul(colour);
        receivers = new ShadowMap.Receiver[lighting.lamps.size()];
        for (int k = 0; k < receivers.length; k++) {
            Lamp lamp = lighting.lamps.get(k);
            boolean unlit = facet.isFlat && normal.dot(lamp.direction) <= 0;
            receivers[k] = lamp.shadows == null || unlit ? null : lamp.shadows.on(facet);
        }
        Mesh mesh = facet.body.body.mesh;
        textureCoordinates = ramps(material.texture == null ? null : mesh.textureCoordinates, 2);
        reflectances = ramps(mesh.reflectances, 3);
    }

    private Ramp[] ramps(float @Nullable [] attribute, int components) {
        if (attribute == null) {
            return new Ramp[0];
        }
        Ramp[] ramps = new Ramp[components];
        Arrays.setAll(ramps, component -> facet.ramp(attribute, components, component));
        return ramps;
    }

    /** Colours a run, and returns false if all its pixels are alike. */
    boolean shade(Run run) {
        boolean shadowed = false;
        if (facet.isFlat) {
            run.fill(flatLight);
        } else {
            for (int i = 0; i < run.length; i++) {
                run.set(i, lighting.reaching(normalAt(run, i), light).mul(colour));
            }
        }
        for (int k = 0; k < receivers.length; k++) {
            Lamp lamp = lighting.lamps.get(k);
            ShadowMap.Receiver receiver = receivers[k];
            if (receiver != null && receiver.cast(run, lamp.blocked)) {
                removeBlocked(run, lamp);
                shadowed = true;
            } else if (material.gloss > 0) {
                Arrays.fill(lamp.blocked, 0, run.length, 0);
            }
        }
        if (material.texture != null) {
            material.texture.tint(run, facet.nearness, textureCoordinates[0], textureCoordinates[1]);
        }
        if (reflectances.length > 0) {
            tintByVertices(run);
        }
        if (material.gloss > 0) {
            lighting.lamps.forEach(lamp -> addHighlights(run, lamp));
        }
        return shadowed || !facet.isFlat || material.texture != null || reflectances.length > 0 || material.gloss > 0;
    }

    private Vector3dc normalAt(Run run, int pixel) {
        return facet.isFlat ? normal : facet.normal(run.x + pixel, run.y, normal);
    }

    private void removeBlocked(Run run, Lamp lamp) {
        lamp.colour.mul(colour, light);
        for (int i = 0; i < run.length; i++) {
            if (lamp.blocked[i] > 0) {
                run.add(
                        i,
                        light,
                        -lamp.blocked[i] * Math.max(0, normalAt(run, i).dot(lamp.direction)));
            }
        }
    }

    private void tintByVertices(Run run) {
        for (int i = 0; i < run.length; i++) {
            double depth = 1 / facet.nearness.at(run.x + i, run.y);
            for (int channel = 0; channel < 3; channel++) {
                run.light[3 * i + channel] *= (float) (reflectances[channel].at(run.x + i, run.y) * depth);
            }
        }
    }

    private void addHighlights(Run run, Lamp lamp) {
        for (int i = 0; i < run.length; i++) {
            Vector3dc ray = projection.ray(run.x + i, run.y).normalize();
            double highlight = material.highlight(ray, normalAt(run, i), lamp.direction);
            run.add(i, lamp.colour, highlight * (1 - lamp.blocked[i]));
        }
    }
}
