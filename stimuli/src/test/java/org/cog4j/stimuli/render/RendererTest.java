package org.cog4j.stimuli.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Pictures whose pixels can be worked out by hand. */
class RendererTest {
    private static final Material WHITE = Material.of(0xffffff);
    private static final Material BLACK = Material.of(0);

    /** Sees the plane z = 0 from −1 to 1. */
    private static final Camera FRONT = Camera.orbiting(new Vector3d(), 1, 0, 0).withFieldOfView(90);

    private static final Renderer RENDERER = Renderer.of(40, 40);

    /** Returns the light in a pixel's green channel. */
    static double light(Image image, int x, int y) {
        double code = ((image.pixel(x, y) >> 8) & 0xff) / 255.0;
        return code <= 0.04045 ? code / 12.92 : Math.pow((code + 0.055) / 1.055, 2.4);
    }

    private static Body floor(double height) {
        return Body.of(Mesh.square(), WHITE)
                .transformed(new Matrix4d().rotationX(-Math.PI / 2))
                .scaled(1000)
                .moved(0, height, 0)
                .withoutShadow();
    }

    @Test
    void everyColourComesBackUnderALightOfOne() {
        for (int level = 0; level < 256; level++) {
            int colour = (level << 16) | ((255 - level) << 8) | (level / 2);
            Scene scene = Scene.of(FRONT, List.of(Body.of(Mesh.square(), Material.of(colour))));
            Image image = Renderer.of(8, 8).image(scene.withBackground(colour));
            assertThat(List.of(image.pixel(0, 0), image.pixel(3, 4), image.pixel(3, 3)))
                    .containsOnly(colour);
        }
    }

    /** The floor runs behind the camera, so it must be cut. Powers of two change no rounding. */
    @Test
    void theUnitOfLengthDoesNotMatter() {
        List<Image> images = Stream.of(1.0, 0x1p-30, 0x1p50)
                .map(unit -> {
                    Body ball = Body.of(Mesh.sphere(8), Material.of(0xcc3333));
                    Camera camera = Camera.orbiting(new Vector3d(), 3 * unit, 20, 15);
                    return RENDERER.image(Scene.of(
                                    camera,
                                    List.of(ball.scaled(unit), floor(-0.5).scaled(unit)))
                            .withAmbient(0.3, 0.1)
                            .withLights(Light.from(-30, 50, 0.6).withShadows(0.05 * unit)));
                })
                .toList();
        assertThat(images.get(0).pixel(20, 20)).isNotEqualTo(images.get(0).pixel(2, 38));
        assertThat(images).containsOnly(images.get(0));
    }

    @Test
    void upAndRightAreWhereAViewerExpects() {
        Body square = Body.of(Mesh.square(), BLACK).moved(0.5, 0.5, 0);
        Image image = Renderer.of(80, 40).image(Scene.of(FRONT, List.of(square)));
        for (int y = 0; y < 40; y++) {
            for (int x = 0; x < 80; x++) {
                assertThat(image.pixel(x, y)).isEqualTo(x >= 40 && x < 60 && y < 20 ? 0 : 0xffffff);
            }
        }
        Image rolled = RENDERER.image(Scene.of(FRONT.rolled(90), List.of(square)));
        assertThat(rolled.pixel(10, 10)).isZero();
    }

    @Test
    void edgesAreBlendedByTheAreaCovered() {
        Body square = Body.of(Mesh.square(), WHITE).transformed(new Matrix4d().rotationZ(0.3));
        Image image = RENDERER.image(Scene.of(FRONT, List.of(square)).withBackground(0));
        double[] lights = IntStream.range(0, 1600)
                .mapToDouble(i -> light(image, i % 40, i / 40))
                .toArray();
        assertThat(Arrays.stream(lights).sum()).isCloseTo(400, within(1.0));
        assertThat(Arrays.stream(lights).distinct().count()).isEqualTo(9);
    }

    @Test
    void theLineWhereTwoSurfacesCrossIsBlendedToo() {
        Body white = Body.of(Mesh.square(), WHITE).turned(20).moved(0.0125, 0, 0);
        Body black = Body.of(Mesh.square(), BLACK).turned(-20).moved(0.0125, 0, 0);
        Image image = RENDERER.image(Scene.of(FRONT, List.of(white, black)));
        assertThat(light(image, 19, 17)).isOne();
        assertThat(light(image, 20, 17)).isCloseTo(0.25, within(0.01));
        assertThat(light(image, 21, 17)).isZero();
    }

    @Test
    void onlyTheOutsideIsSeenEvenInAMirror() {
        Body square = Body.of(Mesh.square(), BLACK);
        assertThat(RENDERER.geometry(Scene.of(FRONT, List.of(square.turned(180))))
                        .bodies())
                .containsOnly(Geometry.BACKGROUND);
        Geometry mirrored =
                RENDERER.geometry(Scene.of(FRONT, List.of(square.transformed(new Matrix4d().scaling(-1, 1, 1)))));
        assertThat(mirrored.normal(20, 20).z).isCloseTo(1, within(1e-6));
    }

    @Test
    void aFloorThatPassesBehindTheCameraHasTheRightDepth() {
        Geometry geometry = RENDERER.geometry(Scene.of(FRONT, List.of(floor(-1))));
        for (int y = 20; y < 40; y++) {
            for (int x = 0; x < 40; x++) {
                assertThat((double) geometry.depth(x, y)).isCloseTo(20 / (y - 19.5), within(1e-4));
            }
        }
        assertThat(geometry.depth(5, 19)).isInfinite();
        assertThat(geometry.normal(5, 19).length()).isZero();
    }

    @Test
    void diffuseLightFollowsTheCosineAndAmbientTheSlope() {
        Scene scene = Scene.of(FRONT, List.of(Body.of(Mesh.square(), WHITE), floor(-0.8)))
                .withAmbient(0.3, 0.1)
                .withLights(Light.from(60, 30, 0.5));
        Image image = RENDERER.image(scene);
        assertThat(light(image, 20, 20)).isCloseTo(0.2 + 0.5 * 0.5 * Math.sqrt(0.75), within(0.005));
        assertThat(light(image, 2, 38)).isCloseTo(0.3 + 0.5 * 0.5, within(0.005));
    }

    @Test
    void aSphereIsShadedSmoothlyAndDoesNotShadowItsLitSide() {
        Scene scene = Scene.of(FRONT, List.of(Body.of(Mesh.sphere(24), WHITE)))
                .withAmbient(0, 0)
                .withLights(Light.from(40, 0, 1).withShadows(0.01));
        Renderer renderer = Renderer.of(100, 100);
        Image image = renderer.image(scene);
        for (int x = 40; x < 74; x++) {
            Vector3d ray = new Vector3d((x - 49.5) / 50, -0.01, -1).normalize();
            double distance = -ray.z - Math.sqrt(ray.z * ray.z - 0.75);
            Vector3d normal = ray.mul(distance).add(0, 0, 1).normalize();
            assertThat(light(image, x, 50)).isCloseTo(normal.dot(Light.direction(40, 0)), within(0.015));
        }
    }

    @Test
    void theHighlightLiesInTheMirrorDirection() {
        Body wall = Body.of(Mesh.square(), BLACK.withGloss(0.8, 50)).scaled(4);
        double azimuth = Math.toDegrees(Math.atan(0.5));
        Image image = Renderer.of(42, 43).image(Scene.of(FRONT, List.of(wall)).withLights(Light.from(azimuth, 0, 1)));
        assertThat(light(image, 31, 21)).isCloseTo(0.8, within(0.01));
        assertThat(light(image, 10, 21)).isZero();
    }

    @Test
    void aShadowFallsWhereTheLightIsBlocked() {
        Body card = Body.of(Mesh.square(), WHITE).scaled(0.2).moved(0, 0, 0.5);
        Body wall = Body.of(Mesh.square(), WHITE).scaled(4).withoutShadow();
        Scene scene = Scene.of(FRONT, List.of(card, wall))
                .withAmbient(0.1, 0.1)
                .withLights(Light.from(-45, 0, 1).withShadows(0.001));
        Image image = RENDERER.image(scene);
        for (int y = 0; y < 40; y++) {
            for (int x = 0; x < 40; x++) {
                boolean shadowed = x >= 28 && x < 32 && y >= 18 && y < 22;
                assertThat(light(image, x, y)).isCloseTo(shadowed ? 0.1 : 0.1 + Math.sqrt(0.5), within(0.005));
            }
        }
    }

    @Test
    void aTextureLiesUprightAndComesBackPixelForPixel() {
        byte[] rgb = new byte[3 * 32 * 32];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) (60 + i * 37 % 190);
        }
        Image picture = Image.of(32, 32, rgb);
        Body poster =
                Body.of(Mesh.square(), WHITE.withTexture(Texture.of(picture))).scaled(2);
        byte[] seen = Renderer.of(32, 32)
                .withSamples(1)
                .image(Scene.of(FRONT, List.of(poster)))
                .toBytes();
        for (int i = 0; i < rgb.length; i++) {
            assertThat(seen[i] & 0xff).isCloseTo(rgb[i] & 0xff, within(3));
        }
    }

    @Test
    void aDistantPatternAveragesToGrey() {
        Image checks = Image.of(2, 2, new byte[] {0, 0, 0, -1, -1, -1, -1, -1, -1, 0, 0, 0});
        Mesh tiled = Mesh.square().withTextureCoordinates(new float[] {0, 77, 77, 77, 77, 0, 0, 0});
        Image image = RENDERER.image(Scene.of(
                FRONT,
                List.of(Body.of(tiled, WHITE.withTexture(Texture.of(checks))).scaled(2))));
        for (int x = 0; x < 40; x++) {
            assertThat(light(image, x, 11)).isCloseTo(0.5, within(0.01));
        }
    }

    @Test
    void texturesAndVertexColoursFollowThePerspective() {
        byte[] ramp = new byte[3 * 256];
        for (int i = 0; i < ramp.length; i++) {
            int column = i / 3;
            ramp[i] = Srgb.encode((column + 0.5f) / 256);
        }
        Body textured = Body.of(Mesh.square(), WHITE.withTexture(Texture.of(Image.of(256, 1, ramp))));
        Body coloured =
                Body.of(Mesh.square().withReflectances(new float[] {0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0}), WHITE);
        for (Body body : List.of(textured, coloured)) {
            Image image = Renderer.of(200, 200).image(Scene.of(FRONT, List.of(body.turned(60))));
            for (int x = 64; x < 114; x++) {
                double slope = (x - 99.5) / 100;
                double along = slope / (0.5 - slope * Math.sqrt(0.75));
                assertThat(light(image, x, 110)).isCloseTo(along + 0.5, within(0.012));
            }
        }
    }

    @Test
    void impossibleSettingsAreNamed() {
        assertThatThrownBy(() -> Renderer.of(0, 10)).hasMessageContaining("0 × 10");
        assertThatThrownBy(() -> Renderer.of(10, 5000)).hasMessageContaining("4096");
        assertThatThrownBy(() -> RENDERER.withSamples(3)).hasMessageContaining("not 3");
        assertThatThrownBy(() -> FRONT.withFieldOfView(180)).hasMessageContaining("field of view");
        assertThatThrownBy(() -> Camera.lookingAt(new Vector3d(), new Vector3d(0, 1, 0)))
                .isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Mesh.of(new float[9], new int[] {0, 1, 3})).hasMessageContaining("vertex 3");
        assertThatThrownBy(() -> Mesh.of(new float[] {0, Float.NaN, 0}, new int[0]))
                .hasMessageContaining("vertex 0 is NaN");
        assertThatThrownBy(() -> Mesh.square().withReflectances(new float[3])).hasMessageContaining("12 numbers");
        assertThatThrownBy(() -> floor(0).scaled(0)).hasMessageContaining("flatten");
    }
}
