package org.cog4j.stimuli.render;

import org.cog4j.core.image.Image;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Paints one image. Visibility is decided for every sample, but each triangle in a pixel is shaded only once. */
final class Painter {
    private final Projection projection;
    private final Lighting lighting;
    private final Raster raster;
    private final Vector3dc background;
    private final @Nullable Shader[] shaders;
    private final @Nullable VertexShader[] vertexShaders;
    private final boolean gamma;
    private final Run run;
    private final byte[] rgb;

    Painter(Scene scene, Projection projection, Samples samples, boolean gamma) {
        this.projection = projection;
        this.gamma = gamma;
        lighting = new Lighting(scene, projection);
        raster = projection.rasterize(samples);
        background = Srgb.linear(scene.background);
        shaders = new Shader[projection.triangles + 1];
        vertexShaders = projection.bodies.stream()
                .map(body -> VertexShader.suits(body, lighting) ? new VertexShader(body, lighting) : null)
                .toArray(VertexShader[]::new);
        run = new Run(raster.width);
        rgb = new byte[3 * raster.width * raster.height];
    }

    Image paint() {
        for (int y = 0; y < raster.height; y++) {
            paintRow(y);
        }
        return Image.of(raster.width, raster.height, rgb);
    }

    Cutout cutOut() {
        return new Cutout(paint(), raster.coverage());
    }

    private void paintRow(int y) {
        int rowStart = y * raster.width;
        for (int x = 0, end; x < raster.width; x = end) {
            int owner = raster.owners[rowStart + x];
            end = raster.endOfRun(y, x, raster.width);
            if (owner < 0) {
                blendSamples(x, y, ~owner);
                encode(rowStart + x, 1);
            } else if (shade(owner, x + 0.5, y + 0.5, end - x)) {
                encode(rowStart + x, end - x);
            } else {
                encode(rowStart + x, 1);
                repeat(3 * (rowStart + x), 3 * (end - x));
            }
        }
    }

    private void encode(int pixel, int count) {
        float[] light = run.light;
        byte[] codes = rgb;
        int start = 3 * pixel;
        for (int i = 0; i < 3 * count; i++) {
            codes[start + i] =
                    gamma ? Srgb.encode(light[i]) : (byte) Math.max(0, Math.min((int) (255 * light[i] + 0.5f), 255));
        }
    }

    private void repeat(int at, int bytes) {
        for (int done = 3; done < bytes; done *= 2) {
            System.arraycopy(rgb, at, rgb, at + done, Math.min(done, bytes - done));
        }
    }

    /** Shades each triangle amid its own samples, since the pixel's centre may lie outside it. */
    private void blendSamples(int x, int y, int start) {
        Samples samples = raster.samples;
        float red = 0;
        float green = 0;
        float blue = 0;
        for (int left = (1 << samples.count) - 1; left != 0; ) {
            int owner = raster.sampleOwners[start + Integer.numberOfTrailingZeros(left)];
            int own = 0;
            for (int s = 0; s < samples.count; s++) {
                own |= (raster.sampleOwners[start + s] == owner ? 1 : 0) << s;
            }
            left &= ~own;
            shade(owner, x + samples.meanX(own), y + samples.meanY(own), 1);
            // Clipped first, or an edge against a glaring surface would be jagged.
            float share = (float) Integer.bitCount(own) / samples.count;
            red += share * Math.min(1, run.light[0]);
            green += share * Math.min(1, run.light[1]);
            blue += share * Math.min(1, run.light[2]);
        }
        run.light[0] = red;
        run.light[1] = green;
        run.light[2] = blue;
    }

    /** Returns false if all pixels have the colour of the first. */
    private boolean shade(int triangle, double x, double y, int length) {
        run.moveTo(x, y, length);
        if (triangle == Raster.NOTHING) {
            run.set(0, background);
            return false;
        }
        Placed body = projection.bodyOf(triangle);
        VertexShader atVertices = vertexShaders[body.index];
        if (atVertices != null) {
            atVertices.shade(triangle - body.firstTriangle, run);
            return true;
        }
        Shader shader = shaders[triangle];
        if (shader == null) {
            shader = new Shader(projection, lighting, triangle);
            shaders[triangle] = shader;
        }
        return shader.shade(run);
    }
}
