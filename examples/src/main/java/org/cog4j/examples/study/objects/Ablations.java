package org.cog4j.examples.study.objects;

import java.util.List;
import java.util.function.UnaryOperator;
import org.cog4j.core.clip.Clips;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.opple.OppleDesign;
import org.cog4j.models.opple.OppleTrainer;
import org.cog4j.models.opple.Part;
import org.cog4j.stimuli.room.Rooms;
import org.cog4j.stimuli.room.Shape;

/** What each part adds: brief second stages from one first stage, each on the same clips, and two models trained afresh. */
final class Ablations {
    private final Opple start;
    private final Clips clips;
    private final TestSet tests;
    private final Effort effort;
    private final StudyRun run;

    Ablations(Opple start, Clips clips, TestSet tests, Effort effort, StudyRun run) {
        this.start = start;
        this.clips = clips;
        this.tests = tests;
        this.effort = effort;
        this.run = run;
    }

    List<Variant> brief() {
        return List.of(
                brief("brief", "All parts", trainer -> trainer),
                brief("no_imagination", "Without imagination", trainer -> trainer.without(Part.IMAGINATION)),
                brief("no_spin", "Without spin", trainer -> trainer.without(Part.SPIN)),
                brief("no_consistency", "Without the consistency losses", trainer -> trainer.without(Part.CONSISTENCY)),
                brief(
                        "no_matching",
                        "Without matching: all motion from the scaffold",
                        trainer -> trainer.without(Part.MATCHING)),
                brief("handed_over", "All motion handed over to matching", trainer -> trainer.withHandOver(1)));
    }

    /** The paper's parts alone, from random weights. */
    Variant unaided() {
        OppleTrainer trainer = trainer("no_scaffold", effort.design())
                .withSteps(effort.firstSteps(), effort.unaidedSteps())
                .without(Part.SCAFFOLD);
        return Variant.of("The paper's parts without the scaffold", () -> trainer.train(clips), tests);
    }

    /** The scaffold alone, in rooms with two spheres or boxes that do not spin. */
    Variant small() {
        UnaryOperator<Rooms> simple = rooms -> rooms.withImageSize(OppleDesign.SMALL.imageSize())
                .withObjects(2, 2)
                .withShapes(List.of(Shape.SPHERE, Shape.BOX))
                .withSpin(0);
        OppleTrainer trainer = trainer("small", OppleDesign.SMALL).withSteps(effort.smallSteps(), 1);
        Clips training = simple.apply(
                        Rooms.of(ObjectStudy.TRAINING_ROOMS, run.seed().derive("small")))
                .clips();
        return Variant.of(
                "The scaffold without the paper's parts, in simpler rooms",
                () -> trainer.train(training),
                TestSet.of(simple.apply(tests.rooms())));
    }

    private Variant brief(String key, String name, UnaryOperator<OppleTrainer> change) {
        OppleTrainer trainer =
                change.apply(trainer(key, effort.design()).withSteps(effort.firstSteps(), effort.briefSteps()));
        return Variant.of(name, () -> trainer.trainSecondStage(start, clips), tests);
    }

    private OppleTrainer trainer(String key, OppleDesign design) {
        return OppleTrainer.of(design)
                .withSeed(run.seed().derive("variants"))
                .withProgress(run.progress("Training a variant: " + key.replace('_', ' ')))
                .withCheckpoints(run.checkpoint(key));
    }
}
