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
 * 96, 32 channels, a million presentations, seed 0, no checkpoint.
 *
 * <pre>{@code
 * Eig eig = EigTrainer.of(FaceModel.read(Path.of("model2019_bfm.h5"))).withCheckpoints(Path.of("run")).train();
 * }</pre>
 */
public final class EigTrainer {
    private static final int MOST_PRESENTATIONS = 100_000_000;

    /** Stage 1 learns from this share of stage 2's presentations, up to a limit beyond which it gains little. */
    private static final int MASK_SHARE = 5;

    /** With far fewer, stage 1 finds no faces, and stage 2 is never asked. */
    private static final int FEWEST_MASK_PRESENTATIONS = 64_000;

    private static final int MOST_MASK_PRESENTATIONS = 400_000;
    private static final int VERIFIER_SHARE = 25;
    private static final int MOST_VERIFIER_PRESENTATIONS = 32_000;

    private final Plan plan;

    /** Changed only while a copy is being made. */
    private static final class Plan {
        final FaceModel model;
        int side = 96;
        int channels = 32;
        boolean pooled = true;
        boolean segmented = true;
        int presentations = 1_000_000;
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

    /** Sets the side of the attended image: a multiple of 32, up to 256. */
    public EigTrainer withImageSize(int side) {
        return with(copy -> copy.side = side);
    }

    /** Sets the first convolution's channels. The second has twice as many, the others four times, and the dense layer twelve. */
    public EigTrainer withChannels(int channels) {
        return with(copy -> copy.channels = channels);
    }

    /** Sets how many images stage 2 learns from, counting each of an image's six showings. Stage 1 gets a fifth, from 64,000 to 400,000. */
    public EigTrainer withPresentations(int presentations) {
        Require.within("the number of presentations", presentations, 1, MOST_PRESENTATIONS);
        return with(copy -> copy.presentations = presentations);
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
        course(plan.presentations).teach("inverse network", pathway.network(), plan.side, lesson, settings());
        Verifier verifier = new Verifier(plan.design(), plan.seed.derive("verifier weights"));
        course(Math.min(plan.presentations / VERIFIER_SHARE, MOST_VERIFIER_PRESENTATIONS))
                .teach(
                        "verifier",
                        verifier,
                        plan.side,
                        new VerifyingLesson(plan.model, dreams(pathway), pathway.network(), verifier),
                        settings());
        return Eig.trained(pathway, verifier, plan.model, settings());
    }

    /** Trains the same network on the same kinds of image, but only to name so many people. This is EIG's rival. */
    public FaceLayers trainClassifier(int people) {
        if (people < 2 || people > 10_000) {
            throw new InvalidInputException("a classifier needs 2 to 10,000 people, not " + people);
        }
        Pathway pathway = untrainedStage2();
        NamingLesson lesson = new NamingLesson(plan.model, dreams(pathway), pathway.network(), people, plan.seed);
        course(plan.presentations).teach("identity classifier", lesson, plan.side, lesson, settings());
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
        course(Math.max(FEWEST_MASK_PRESENTATIONS, Math.min(plan.presentations / MASK_SHARE, MOST_MASK_PRESENTATIONS)))
                .teach("segmenter", network, MaskNetwork.SIDE, new MaskLesson(plan.model, network), Map.of());
        return new Segmenter(network);
    }

    private Dreams dreams(Pathway pathway) {
        return new Dreams(plan.model, plan.side, pathway.segmenter());
    }

    private Course course(int presentations) {
        return new Course(presentations, plan.seed, plan.progress, plan.checkpoints);
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>(plan.design().settings());
        settings.put("presentations", Integer.toString(plan.presentations));
        settings.put("seed", Long.toString(plan.seed.value()));
        return settings;
    }

    private EigTrainer with(Consumer<Plan> change) {
        Plan copy = new Plan(plan.model);
        copy.side = plan.side;
        copy.channels = plan.channels;
        copy.pooled = plan.pooled;
        copy.segmented = plan.segmented;
        copy.presentations = plan.presentations;
        copy.seed = plan.seed;
        copy.progress = plan.progress;
        copy.segmenter = plan.segmenter;
        copy.checkpoints = plan.checkpoints;
        change.accept(copy);
        return new EigTrainer(copy);
    }
}
