package org.cog4j.stimuli.face;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.image.Image;
import org.cog4j.stimuli.morphable.FaceModel;
import org.cog4j.stimuli.render.Body;
import org.cog4j.stimuli.render.Camera;
import org.cog4j.stimuli.render.Cutout;
import org.cog4j.stimuli.render.Light;
import org.cog4j.stimuli.render.Material;
import org.cog4j.stimuli.render.Mesh;
import org.cog4j.stimuli.render.Renderer;
import org.cog4j.stimuli.render.Scene;
import org.joml.Matrix3f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The generative model's graphics engine. As in the paper, a head fills a white square, and Phong's model with one light
 * shades its stored colours. Immutable, and safe to share between threads.
 *
 * <pre>{@code
 * FaceModel model = FaceModel.builtIn();
 * Portrait portrait = Portrait.of(model.sample(Seed.of(1)), View.FRONTAL.withPose(30, 0));
 * Photographer.of(model, 256).image(portrait).write(Path.of("face.png"));
 * }</pre>
 */
public final class Photographer {
    /** The share of the image's side that the head's width or height spans, whichever is greater. */
    public static final double FILL = 0.95;

    /** The depth about which the head turns and is flattened, in millimetres. */
    private static final float PIVOT = 60;

    /** In flatter faces the eyeballs could not be told from the lids in front of them. */
    private static final float LEAST_RELIEF = 0.05f;

    private final FaceModel model;
    private final int side;
    private final Renderer renderer;
    private final Trim trim;
    private final Warps warps;

    private Photographer(FaceModel model, int side) {
        this.model = model;
        this.side = side;
        renderer = Renderer.of(side, side).withSamples(4).withoutGamma();
        float[] mean = model.positions(model.meanFace());
        trim = new Trim(mean, model.triangles());
        warps = new Warps(mean);
    }

    public static Photographer of(FaceModel model, int side) {
        return new Photographer(model, side);
    }

    public FaceModel model() {
        return model;
    }

    public int imageSize() {
        return side;
    }

    public Image image(Portrait portrait) {
        Image image = Retouching.varied(
                renderer.image(scene(portrait, UnaryOperator.identity())), portrait.variation("film"));
        return portrait.look() == Look.FISH_EYE ? Retouching.fishEye(image) : image;
    }

    Cutout cutout(Portrait portrait, UnaryOperator<Framing> reframe) {
        return renderer.cutout(scene(portrait, reframe));
    }

    private Scene scene(Portrait portrait, UnaryOperator<Framing> reframe) {
        Variation vary = portrait.variation("scene");
        float[] positions = model.positions(portrait.face());
        float[] colours =
                portrait.look() == Look.SCULPTURE ? grey(positions.length, vary) : model.colours(portrait.face());
        warps.apply(positions, colours, vary);
        int[] triangles = trim.apply(positions, portrait.hasEars(), vary);
        Matrix3f turn = new Matrix3f()
                .rotateZ((float) Math.toRadians(vary.sometimes(0.2, 0, -8, 8)))
                .rotateX((float) Math.toRadians(portrait.view().pitch()))
                .rotateY((float) Math.toRadians(-portrait.view().yaw()));
        float relief = (float) portrait.relief();
        float[] posed = posed(positions, relief, turn);
        Mesh mesh = Mesh.of(posed, triangles).withReflectances(colours);

        float distance = (float) (1 / vary.of(1 / 900.0, 1 / 2000.0, 1 / 500.0));
        Framing framing =
                reframe.apply(Framing.around(posed, triangles, distance).loosened(vary));
        // A hollow face is drawn at the depths of a convex one, or what lies under its skin would stick out.
        float[] ordered = relief >= LEAST_RELIEF ? posed : posed(positions, Math.max(-relief, LEAST_RELIEF), turn);
        Body head = Body.of(mesh.withPositions(framing.centred(posed, ordered)), material(portrait, vary));
        Camera camera = Camera.orbiting(new Vector3d(), distance, 0, 0).withFieldOfView(framing.fieldOfView());
        return lit(Scene.of(camera, List.of(head)), portrait, vary);
    }

    private static float[] grey(int length, Variation vary) {
        float[] colours = new float[length];
        Arrays.fill(colours, (float) vary.of(0.5, 0.4, 0.65));
        return colours;
    }

    private static float[] posed(float[] positions, float relief, Matrix3f turn) {
        float[] posed = new float[positions.length];
        Vector3f point = new Vector3f();
        for (int i = 0; i < posed.length; i += 3) {
            turn.transform(positions[i], positions[i + 1], relief * (positions[i + 2] - PIVOT), point);
            posed[i] = point.x;
            posed[i + 1] = point.y;
            posed[i + 2] = point.z;
        }
        return posed;
    }

    private static Material material(Portrait portrait, Variation vary) {
        Material matt = Material.of(Image.WHITE).shadedAtVertices();
        return portrait.look() == Look.FISH_EYE
                ? matt
                : matt.withGloss(vary.of(0.1, 0.02, 0.13), vary.sometimes(0.3, 1, 2, 20));
    }

    private static Scene lit(Scene scene, Portrait portrait, Variation vary) {
        if (portrait.look() == Look.FISH_EYE) {
            return scene;
        }
        // Scanned colours hold some of the scanner's light, which came from the front.
        double baked = portrait.look() == Look.SCULPTURE ? 0 : vary.of(0, 0, 0.3);
        double ambient = vary.around(0.5, 0.1) - 0.7 * baked;
        View view = portrait.view();
        return scene.withAmbient(ambient, ambient)
                .withLights(
                        Light.from(view.lightAzimuth(), view.lightElevation(), vary.around(0.5, 0.1)),
                        Light.from(-view.yaw(), -view.pitch(), baked));
    }
}
