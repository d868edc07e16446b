package org.cog4j.stimuli.render;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Colours a body by Gouraud's method: Phong's model at the vertices, blended across each triangle. A vertex is shaded when
 * it is first seen. Blending ignores perspective, since the triangles are small.
 */
final class VertexShader {
    private final Placed body;
    private final Lighting lighting;
    private final Material material;
    private final Vector3dc colour;
    private final float[] colours;
    private final boolean[] shaded;
    private final Vector3d light = new Vector3d();

    VertexShader(Placed body, Lighting lighting) {
        this.body = body;
        this.lighting = lighting;
        material = body.body.material;
        colour = Srgb.linear(material.colour);
        colours = new float[body.positions.length];
        shaded = new boolean[colours.length / 3];
    }

    static boolean suits(Placed body, Lighting lighting) {
        Material material = body.body.material;
        return material.shadedAtVertices
                && material.texture == null
                && body.isWhollyInFront
                && lighting.lamps.stream().allMatch(lamp -> lamp.shadows == null);
    }

    /** Colours a run of one of the body's triangles. */
    void shade(int triangle, Run run) {
        int a = shadedCorner(triangle, 0);
        int b = shadedCorner(triangle, 1);
        int c = shadedCorner(triangle, 2);
        double[] p = body.projected;
        double bx = p[b] - p[a];
        double by = p[b + 1] - p[a + 1];
        double cx = p[c] - p[a];
        double cy = p[c + 1] - p[a + 1];
        double perArea = 1 / (bx * cy - cx * by);
        double y = run.y - p[a + 1];
        for (int i = 0; i < run.length; i++) {
            double x = run.x + i - p[a];
            float ofB = (float) ((x * cy - cx * y) * perArea);
            float ofC = (float) ((bx * y - x * by) * perArea);
            float ofA = 1 - ofB - ofC;
            run.light[3 * i] = ofA * colours[a] + ofB * colours[b] + ofC * colours[c];
            run.light[3 * i + 1] = ofA * colours[a + 1] + ofB * colours[b + 1] + ofC * colours[c + 1];
            run.light[3 * i + 2] = ofA * colours[a + 2] + ofB * colours[b + 2] + ofC * colours[c + 2];
        }
    }

    /** Returns where the corner's three numbers start. */
    private int shadedCorner(int triangle, int corner) {
        int vertex = body.vertex(triangle, corner);
        if (!shaded[vertex]) {
            shadeVertex(vertex);
            shaded[vertex] = true;
        }
        return 3 * vertex;
    }

    private void shadeVertex(int vertex) {
        int at = 3 * vertex;
        Vector3d normal = body.normal(vertex);
        if (!normal.isFinite()) {
            normal.set(0, 0, 1);
        }
        lighting.reaching(normal, light).mul(colour);
        float[] reflectances = body.body.mesh.reflectances;
        if (reflectances != null) {
            light.mul(reflectances[at], reflectances[at + 1], reflectances[at + 2]);
        }
        if (material.gloss > 0) {
            Vector3d ray = body.position(vertex).normalize();
            for (Lighting.Lamp lamp : lighting.lamps) {
                light.fma(material.highlight(ray, normal, lamp.direction), lamp.colour);
            }
        }
        colours[at] = (float) light.x;
        colours[at + 1] = (float) light.y;
        colours[at + 2] = (float) light.z;
    }
}
