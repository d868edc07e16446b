package org.cog4j.models.eig;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.morphable.FaceModel;
import org.jspecify.annotations.Nullable;

/**
 * Trains an {@link Eig} on a face model's own samples, as an immutable set of settings. By default: attended images of 96 ×
 * 96, 32 channels, 15,625 steps of 64 images (a million presentations), seed 0, no checkpoint.
 *
 * <pre>{@code
 * Eig eig = EigTrainer.of(FaceModel.read(Path.of("model2019_bfm.h5"))).withCheckpoints(Path.of("run")).train();
 * }</pre>
 */
public final class EigTrainer {
    private static final int MOST_STEPS = 1_500_000;

    /** Stage 1 learns from this share of stage 2's steps, up to a limit beyond which it gains little. */
    private static final int MASK_SHARE = 5;

    /** With far fewer, stage 1 finds no faces, and stage 2 is never asked. */
    private static final int FEWEST_MASK_STEPS = 1000;

    private static final int MOST_MASK_STEPS = 6250;
    private static final int VERIFIER_SHARE = 25;
    private static final int MOST_VERIFIER_STEPS = 500;

    private final Plan plan;

    /** Changed only while a copy is being made. */
    private static final class Plan {
        final FaceModel model;
        int side = 96;
        int channels = 32;
        boolean pooled = true;
        boolean segmented = true;
        int steps = 15_625;
        Seed seed = Seed.of(0);
        Progress progress = Progress.NONE;

        @Nullable
        Segmenter segmenter;

        @Nullable
        Path checkpoints;

        Plan(FaceModel model) {
            this.model = model;
        }

        Design design() {
            return new Design(side, channels, pooled, model.shapeDimensions(), model.textureDimensions());
        }
    }

    private EigTrainer(Plan plan) {
        this.plan = plan;
    }

    public static EigTrainer of(FaceModel model) {
        return new EigTrainer(new Plan(model));
    }

    /** Sets the width and height of the attended image: a multiple of 32, up to 256. */
    public EigTrainer withImageSize(int side) {
        return with(copy -> copy.side = side);
    }

    /** Sets the first convolution's channels. The second has twice as many, the others four times, and the dense layer twelve. */
    public EigTrainer withChannels(int channels) {
        return with(copy -> copy.channels = channels);
    }

    /**
     * Sets stage 2's steps. Each presents 64 images, and an image is presented six times. Stage 1 takes a fifth as many steps,
     * from 1,000 to 6,250.
     */
    public EigTrainer withSteps(int steps) {
        Require.within("the number of steps", steps, 1, MOST_STEPS);
        return with(copy -> copy.steps = steps);
    }

    /** Gives the dense layer the whole top convolution, as in the paper, rather than its mean across the width. */
    public EigTrainer withoutPooling() {
        return with(copy -> copy.pooled = false);
    }

    /** Leaves out stage 1, so that stage 2 learns from faces on clutter. This is the paper's EIG⁻. */
    public EigTrainer withoutSegmentation() {
        return with(copy -> copy.segmented = false);
    }

    /** Uses a stage 1 that is already trained. */
    public EigTrainer withSegmenter(Segmenter segmenter) {
        return with(copy -> {
            copy.segmented = true;
            copy.segmenter = segmenter;
        });
    }

    public EigTrainer withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    public EigTrainer withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    /**
     * Saves each network's run in a folder, and resumes from there, as {@link org.cog4j.core.train.Trainer} does. A folder
     * from a run on another face model is refused.
     */
    public EigTrainer withCheckpoints(Path folder) {
        return with(copy -> copy.checkpoints = folder);
    }

    /** Trains stage 1, then stage 2, and last the check that there is a face. */
    public Eig train() {
        Pathway pathway = untrainedStage2();
        InversionLesson lesson = new InversionLesson(plan.model, dreams(pathway), pathway.network());
        course(plan.steps).teach("inverse network", pathway.network(), plan.side, lesson, settingsOf(pathway));
        Verifier verifier = new Verifier(plan.design(), plan.seed.derive("verifier weights"));
        course(Math.max(1, Math.min(plan.steps / VERIFIER_SHARE, MOST_VERIFIER_STEPS)))
                .teach(
                        "verifier",
                        verifier,
                        plan.side,
                        new VerifyingLesson(plan.model, dreams(pathway), pathway.network(), verifier),
                        settingsOf(pathway));
        return Eig.trained(pathway, verifier, plan.model, settings());
    }

    /** Trains the same network on the same kinds of image, but only to name so many people. This is EIG's rival. */
    public FaceLayers trainClassifier(int people) {
        if (people < 2 || people > 10_000) {
            throw new InvalidInputException("a classifier needs 2 to 10,000 people, not " + people);
        }
        Pathway pathway = untrainedStage2();
        NamingLesson lesson = new NamingLesson(plan.model, dreams(pathway), pathway.network(), people, plan.seed);
        course(plan.steps).teach("identity classifier", lesson, plan.side, lesson, settingsOf(pathway));
        return pathway;
    }

    private Pathway untrainedStage2() {
        if (plan.checkpoints != null) {
            FaceModelStamp.claim(plan.checkpoints, plan.model, plan.design());
        }
        InverseNetwork network = new InverseNetwork(plan.design(), plan.seed.derive("inverse weights"));
        return new Pathway(!plan.segmented ? null : plan.segmenter != null ? plan.segmenter : trainStage1(), network);
    }

    private Segmenter trainStage1() {
        MaskNetwork network = new MaskNetwork(plan.seed.derive("mask weights"));
        course(Math.max(FEWEST_MASK_STEPS, Math.min(plan.steps / MASK_SHARE, MOST_MASK_STEPS)))
                .teach("segmenter", network, MaskNetwork.SIDE, new MaskLesson(plan.model, network), Map.of());
        return new Segmenter(network);
    }

    private Dreams dreams(Pathway pathway) {
        return new Dreams(plan.model, plan.side, pathway.segmenter());
    }

    private Course course(int steps) {
        return new Course(steps, plan.seed, plan.progress, plan.checkpoints);
    }

    /** What a checkpoint must share with this run. */
    private Map<String, String> settingsOf(Pathway pathway) {
        Map<String, String> settings = settings();
        Segmenter segmenter = pathway.segmenter();
        settings.put("segmenterDigest", segmenter == null ? "none" : segmenter.digest());
        return settings;
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>(plan.design().settings());
        settings.put("steps", Integer.toString(plan.steps));
        settings.put("seed", Long.toString(plan.seed.value()));
        return settings;
    }

    private EigTrainer with(Consumer<Plan> change) {
        Plan copy = new Plan(plan.model);
        copy.side = plan.side;
        copy.channels = plan.channels;
        copy.pooled = plan.pooled;
        copy.segmented = plan.segmented;
        copy.steps = plan.steps;
        copy.seed = plan.seed;
        copy.progress = plan.progress;
        copy.segmenter = plan.segmenter;
        copy.checkpoints = plan.checkpoints;
        change.accept(copy);
        return new EigTrainer(copy);
    }
}
