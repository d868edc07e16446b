package org.cog4j.stimuli.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Holds the rasteriser to a ray caster, on boxes that cut through each other and reach behind the camera. */
class RayCastingTest {
    private static final int WIDTH = 23;
    private static final int HEIGHT = 17;

    private record Hit(int body, double depth) {}

    private static Scene boxes(long seed) {
        UniformRandomProvider random = Seed.of(seed).generator();
        List<Body> bodies = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            bodies.add(Body.of(Mesh.cube(), Material.of(i % 2 * 0xffffff))
                    .transformed(new Matrix4d()
                            .translation(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1))
                            .rotateXYZ(random.nextDouble(3), random.nextDouble(3), random.nextDouble(3))
                            .scale(random.nextDouble(0.1, 1), 1, random.nextDouble(0.1, 7))));
        }
        Camera camera = Camera.orbiting(new Vector3d(), 2.5, random.nextDouble(360), random.nextDouble(-60, 60));
        return Scene.of(camera.withFieldOfView(random.nextDouble(30, 120)), bodies)
                .withBackground(0);
    }

    private static Hit cast(Scene scene, double x, double y) {
        double focal = scene.camera().focalLength(HEIGHT);
        Hit nearest = new Hit(Geometry.BACKGROUND, Double.POSITIVE_INFINITY);
        for (int i = 0; i < scene.bodies().size(); i++) {
            Matrix4d toBox = scene.camera()
                    .view()
                    .mul(scene.bodies().get(i).placement, new Matrix4d())
                    .invert();
            Vector3d origin = toBox.transformPosition(new Vector3d());
            Vector3d ray =
                    toBox.transformDirection(new Vector3d((x - WIDTH / 2.0) / focal, (HEIGHT / 2.0 - y) / focal, -1));
            Vector2d span = new Vector2d();
            if (Intersectiond.intersectRayAab(origin, ray, new Vector3d(-0.5), new Vector3d(0.5), span)
                    && span.x > 0
                    && span.x < nearest.depth) {
                nearest = new Hit(i, span.x);
            }
        }
        return nearest;
    }

    @Property(tries = 40, seed = "1")
    void masksAndDepthsAreThoseOfTheRaysThroughTheCentres(@ForAll long seed) {
        Scene scene = boxes(seed);
        Geometry geometry = Renderer.of(WIDTH, HEIGHT).geometry(scene);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Hit hit = cast(scene, x + 0.5, y + 0.5);
                assertThat(geometry.body(x, y)).isEqualTo(hit.body);
                assertThat(1.0 / geometry.depth(x, y)).isCloseTo(1 / hit.depth, within(1e-5 / hit.depth));
            }
        }
    }

    @Property(tries = 25, seed = "2")
    void aPixelIsTheMeanOfTheRaysThroughItsSamples(@ForAll long seed) {
        Scene scene = boxes(seed);
        for (int count : new int[] {4, 8}) {
            Samples samples = Samples.of(count);
            Image image = Renderer.of(WIDTH, HEIGHT).withSamples(count).image(scene);
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                int x = i % WIDTH;
                int y = i / WIDTH;
                double white = 0;
                for (int s = 0; s < count; s++) {
                    white += cast(scene, x + samples.x[s], y + samples.y[s]).body % 2 == 1 ? 1.0 / count : 0;
                }
                assertThat(RendererTest.light(image, x, y)).isCloseTo(white, within(0.01));
            }
        }
    }
}
