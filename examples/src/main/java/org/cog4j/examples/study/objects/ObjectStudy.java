package org.cog4j.examples.study.objects;

import org.cog4j.core.clip.Clips;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.opple.OppleTrainer;
import org.cog4j.report.Animation;
import org.cog4j.stimuli.room.Rooms;

/** The study of objects, from training to the report. */
public final class ObjectStudy {
    /** Every model draws its training scenes at random from this many. The paper had 90,000. */
    static final int TRAINING_ROOMS = 90_000;

    private ObjectStudy() {}

    /**
     * Runs the study and fills the run's folder.
     *
     * @throws org.cog4j.models.opple.CollapseException if the masks of the main model collapse
     */
    public static StudyResult run(StudyRun run) {
        return run(run, Effort.of(run.scale()));
    }

    static StudyResult run(StudyRun run, Effort effort) {
        int side = effort.design().imageSize();
        Rooms training = Rooms.of(TRAINING_ROOMS, run.seed().derive("rooms")).withImageSize(side);
        Rooms unseen = Rooms.of(effort.tests(), run.seed().derive("tests")).withImageSize(side);
        Clips clips = training.clips();

        Stopwatch watch = new Stopwatch(run.progress());
        OppleTrainer trainer = OppleTrainer.of(effort.design())
                .withSteps(effort.firstSteps(), effort.secondSteps())
                .withSeed(run.seed())
                .withProgress(watch)
                .withCheckpoints(run.checkpoint("opple"));
        Opple scaffolded = trainer.trainFirstStage(clips);
        Opple opple = trainer.trainSecondStage(scaffolded, clips);
        run.save("models/opple.safetensors", opple::write);

        Rivals plain = Rivals.of(
                "plain",
                training.withoutTextures(),
                TestSet.of(unseen.withoutTextures()),
                method -> effort.plainSteps(),
                effort,
                run);
        TestSet tests = TestSet.of(unseen);
        Ablations ablations = new Ablations(scaffolded, clips, tests, effort, run);
        Findings findings = new Findings(
                Variant.of("After both stages", () -> opple, tests),
                watch.seconds(),
                Rivals.of("textured", training, tests, effort::steps, effort, run),
                plain,
                Variant.of("After the first stage", () -> scaffolded, tests),
                ablations.brief(),
                ablations.unaided(),
                ablations.small());

        Predictions.write(findings, run);
        Animation animation = Exhibits.animation(opple, unseen);
        run.save("figures/animation.gif", animation::write);
        ObjectReport report = new ObjectReport(findings, effort);
        return run.finish(report.finding(), findings.figures(), report.report(animation, run.scale()));
    }
}
