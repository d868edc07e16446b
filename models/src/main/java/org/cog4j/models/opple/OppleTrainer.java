package org.cog4j.models.opple;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.train.Optimizer;
import org.cog4j.core.train.Trainer;
import org.cog4j.core.work.Progress;
import org.cog4j.models.internal.unet.Regimen;
import org.jspecify.annotations.Nullable;

/**
 * Trains an {@link Opple} on frames and the camera's own motion, in batches of 16 clips. Immutable.
 *
 * <pre>{@code
 * Opple opple = OppleTrainer.of(OppleDesign.STANDARD).train(Rooms.of(100_000, Seed.of(1)).clips());
 * }</pre>
 *
 * In the first stage, motion comes from the {@linkplain Part#SCAFFOLD scaffold} alone. The second adds matching, imagination
 * and the consistency losses, and hands a share of the motion over to the matched slots.
 */
public final class OppleTrainer {
    private static final double FIRST_RATE = 0.007;
    private static final double SECOND_RATE = 0.004;
    private static final double SCAFFOLD_ALONE_RATE = 0.002;

    /** New masks are all background, so a collapse cannot be told much sooner. */
    private static final int STEPS_BETWEEN_CHECKS = 500;

    private final Plan plan;

    /** Changed only while a copy is being made. */
    private static final class Plan {
        final OppleDesign design;
        Recipe recipe = Recipe.WHOLE;
        Regimen first = Regimen.of(6000);
        Regimen second = Regimen.of(3000);
        Seed seed = Seed.of(0);
        Progress progress = Progress.NONE;

        @Nullable
        Path checkpoints;

        Plan(OppleDesign design) {
            this.design = design;
        }
    }

    private OppleTrainer(Plan plan) {
        this.plan = plan;
    }

    public static OppleTrainer of(OppleDesign design) {
        return new OppleTrainer(new Plan(design));
    }

    /** Sets the steps of the first stage and of the second: by default 6,000 and 3,000. */
    public OppleTrainer withSteps(int first, int second) {
        return with(copy -> {
            copy.first = Regimen.of(first);
            copy.second = Regimen.of(second);
        });
    }

    /** Sets the share of the motion that comes from matched slots by the middle of the second stage. The default is 0.5. */
    public OppleTrainer withHandOver(double share) {
        return with(copy -> copy.recipe = plan.recipe.withHandOver(share));
    }

    public OppleTrainer without(Part... parts) {
        return with(copy -> copy.recipe = plan.recipe.without(parts));
    }

    public OppleTrainer withSeed(Seed seed) {
        return with(copy -> copy.seed = seed);
    }

    public OppleTrainer withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    /** Keeps a {@linkplain Trainer#withCheckpointFile(Path) checkpoint} of each stage in a folder. */
    public OppleTrainer withCheckpoints(Path folder) {
        return with(copy -> copy.checkpoints = folder);
    }

    /**
     * Runs the stages that the design and the parts call for, on the current scope's backend.
     *
     * @throws CollapseException if the masks all become one, which is checked every 500 steps
     * @throws InvalidInputException if the camera's steps give no parallax, or the loss stops being finite
     */
    public Opple train(Clips clips) {
        if (!plan.design.isWhole()) {
            return trainFirstStage(clips);
        }
        return plan.recipe.has(Part.SCAFFOLD)
                ? trainSecondStage(trainFirstStage(clips), clips)
                : second(newNetworks(), Map.of(), clips);
    }

    /** Runs the first stage alone, which warps at the resolution of the networks' finest maps. */
    public Opple trainFirstStage(Clips clips) {
        if (!plan.recipe.has(Part.SCAFFOLD)) {
            throw new InvalidInputException("the first stage, and a design without memory, need the scaffold");
        }
        Recipe recipe = plan.recipe.without(Part.MATCHING, Part.IMAGINATION, Part.CONSISTENCY);
        Regimen regimen = regimen(plan.first, "first-stage");
        Trainer trainer = regimen.trainer(FIRST_RATE, 0.3).withTask("Training OPPLE on its scaffold");
        if (!plan.design.isWhole()) {
            recipe = recipe.without(Part.SPIN);
            trainer = trainer.withOptimizer(Optimizer.adam(SCAFFOLD_ALONE_RATE));
        }
        Map<String, String> history = Map.of("firstSteps", Integer.toString(regimen.steps()));
        return run(newNetworks(), recipe, plan.design.mapSide(), regimen, trainer, history, clips);
    }

    /** Runs the second stage on a copy of a model of this design. */
    public Opple trainSecondStage(Opple start, Clips clips) {
        if (!start.design().equals(plan.design) || !plan.design.isWhole()) {
            throw new InvalidInputException(
                    "the second stage needs a whole model of the trainer's own design, but was given "
                            + start.design());
        }
        Networks networks = newNetworks();
        networks.restore(start.networks().state());
        return second(networks, start.settings(), clips);
    }

    private Opple second(Networks networks, Map<String, String> earlier, Clips clips) {
        Regimen regimen = regimen(plan.second, "second-stage");
        Trainer trainer = regimen.trainer(SECOND_RATE, 0.6).withTask("Training the whole of OPPLE");
        Map<String, String> history = new TreeMap<>(earlier);
        history.put("secondSteps", Integer.toString(regimen.steps()));
        return run(networks, plan.recipe, plan.design.imageSize(), regimen, trainer, history, clips);
    }

    private Opple run(
            Networks networks,
            Recipe recipe,
            int warpedSide,
            Regimen regimen,
            Trainer trainer,
            Map<String, String> history,
            Clips clips) {
        Probe probe = new Probe(clips, plan.design.imageSize());
        Map<String, String> settings = new TreeMap<>(history);
        settings.put("seed", Long.toString(plan.seed.value()));
        Opple model = new Opple(networks, recipe, probe.camera(), settings);
        Pinhole camera = probe.camera().withSide(warpedSide);
        int side = plan.design.imageSize();
        // Compared first, so that a refusal names the user's seed and not the stage's own.
        Trainer watched = trainer.withObjectiveSetting("main seed", Long.toString(plan.seed.value()))
                .withObjectiveSettings(model.settings())
                .withObjectiveSetting("clipDigest", probe.digest())
                .withProgress((task, done, total) -> {
                    plan.progress.update(task, done, total);
                    if (done >= STEPS_BETWEEN_CHECKS && (done % STEPS_BETWEEN_CHECKS == 0 || done == total)) {
                        probe.requireObjects(model, done);
                    }
                });
        regimen.train(watched, networks, clips.size(), probe::resized, Clip::mirrored, (drawn, step, pass) -> {
            Recipe now = recipe.withHandOver(recipe.handOver() * Math.min(1, 2.0 * step / regimen.steps()));
            return Regimen.inShards(
                    halfReversed(drawn, pass.nextSeed()),
                    side,
                    shard -> Lesson.loss(networks, now, camera, Batch.of(shard, side), pass));
        });
        return model;
    }

    private static List<Clip> halfReversed(List<Clip> clips, Seed seed) {
        return IntStream.range(0, clips.size())
                .mapToObj(
                        i -> seed.uniform(i) < 0.5 ? clips.get(i) : clips.get(i).reversed())
                .toList();
    }

    private Networks newNetworks() {
        return Networks.of(plan.design, plan.seed.derive("weights"));
    }

    private Regimen regimen(Regimen stage, String name) {
        return stage.withSeed(plan.seed.derive(name))
                .withCheckpoint(plan.checkpoints == null ? null : plan.checkpoints.resolve(name + ".safetensors"));
    }

    private OppleTrainer with(Consumer<Plan> change) {
        Plan copy = new Plan(plan.design);
        copy.recipe = plan.recipe;
        copy.first = plan.first;
        copy.second = plan.second;
        copy.seed = plan.seed;
        copy.progress = plan.progress;
        copy.checkpoints = plan.checkpoints;
        change.accept(copy);
        return new OppleTrainer(copy);
    }
}
