package org.cog4j.stimuli.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class VertexShadingTest {
    private static final Renderer RENDERER = Renderer.of(64, 64);
    private static final Material GLOSSY = Material.of(0xcc8866).withGloss(0.2, 4);

    private static Scene ball(Material material) {
        return Scene.of(Camera.orbiting(new Vector3d(), 2, 20, 10), List.of(Body.of(Mesh.sphere(80), material)))
                .withAmbient(0.3, 0.2)
                .withLights(Light.from(30, 20, 0.6));
    }

    @Test
    void aDenseMeshLooksAsItDoesWhenEachPixelIsShaded() {
        byte[] exact = RENDERER.image(ball(GLOSSY)).toBytes();
        byte[] quick = RENDERER.image(ball(GLOSSY.shadedAtVertices())).toBytes();
        assertThat(IntStream.range(0, exact.length)
                        .map(i -> Math.abs((exact[i] & 0xff) - (quick[i] & 0xff)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(2);
    }

    @Test
    void theCoverageIsTheAreaOfTheOutline() {
        Scene scene = ball(GLOSSY);
        float[] coverage = RENDERER.cutout(scene).coverage();
        double radius = scene.camera().focalLength(64) * Math.tan(Math.asin(0.25));
        assertThat(IntStream.range(0, coverage.length)
                        .mapToDouble(i -> coverage[i])
                        .sum())
                .isCloseTo(Math.PI * radius * radius, within(3.0));
    }

    @Test
    void withoutGammaHalfTheLightIsHalfTheValue() {
        Scene scene = ball(Material.of(0xffffff)).withLights().withAmbient(0.5, 0.5);
        assertThat(RENDERER.withoutGamma().image(scene).pixel(32, 32)).isEqualTo(0x808080);
        assertThat(RENDERER.image(scene).pixel(32, 32)).isEqualTo(0xbcbcbc);
    }
}
