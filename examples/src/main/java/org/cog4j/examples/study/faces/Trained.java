package org.cog4j.examples.study.faces;

import java.util.List;
import java.util.function.Function;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.EigTrainer;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;

/**
 * The models of one run.
 *
 * @param observers EIG; then EIG again and its trained rivals, all with the same, briefer training; and the untrained rivals
 */
record Trained(Eig eig, Photographer photographer, List<Observer> observers) {
    static final String BRIEF = "EIG, brief";
    static final String UNPOOLED = "Without pooling";

    /** The size of the paper's pictures, as supplied. */
    private static final int PICTURE_SIDE = 160;

    private static final int NAMED_PEOPLE = 200;

    static Trained of(FaceModel model, VisionModel imageNet, Effort effort, StudyRun run) {
        Eig eig = train(mainTrainer(model, effort, run), "eig", run);
        Function<String, EigTrainer> rival = name -> trainer(name, model, effort, run)
                .withSegmenter(eig.segmenter().orElseThrow())
                .withSteps(effort.rivalSteps())
                .withProgress(run.progress("Training a rival: " + name));
        List<Observer> observers = List.of(
                Observer.of("EIG", eig),
                Observer.of(BRIEF, train(rival.apply("brief"), "brief", run)),
                Observer.of(UNPOOLED, train(rival.apply("unpooled").withoutPooling(), "unpooled", run)),
                Observer.of(
                        "Without stage 1", train(rival.apply("unsegmented").withoutSegmentation(), "unsegmented", run)),
                Observer.classifier(
                        "Identity classifier", rival.apply("classifier").trainClassifier(NAMED_PEOPLE)),
                Observer.of(imageNet),
                Observer.pixels());
        return new Trained(eig, Photographer.of(model, PICTURE_SIDE), observers);
    }

    /** A preview borrows the shipped stage 1, since one that is trained for seconds hands stage 2 only scraps. */
    static EigTrainer mainTrainer(FaceModel model, Effort effort, StudyRun run) {
        EigTrainer trainer = trainer("eig", model, effort, run).withSteps(effort.steps());
        return run.scale() == Scale.QUICK
                ? trainer.withSegmenter(Eig.builtIn().segmenter().orElseThrow())
                : trainer;
    }

    private static EigTrainer trainer(String name, FaceModel model, Effort effort, StudyRun run) {
        return EigTrainer.of(model)
                .withImageSize(effort.side())
                .withChannels(effort.channels())
                .withSeed(run.seed().derive("training"))
                .withProgress(run.progress())
                .withCheckpoints(run.checkpoint(name + "-" + model.name()));
    }

    private static Eig train(EigTrainer trainer, String name, StudyRun run) {
        Eig eig = trainer.train();
        run.save("models/" + name + ".safetensors", eig::write);
        return eig;
    }
}
