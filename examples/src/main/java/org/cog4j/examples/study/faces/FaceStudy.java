package org.cog4j.examples.study.faces;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.image.Images;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.EigTrainer;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;

/** The face study, from training to the report. */
public final class FaceStudy {
    /** The size of the paper's pictures, as supplied. */
    private static final int PICTURE_SIDE = 160;

    static final int NAMED_PEOPLE = 200;

    private FaceStudy() {}

    /**
     * Runs the study and fills the run's folder.
     *
     * @param imageNet the pretrained rival
     * @param data a folder that holds {@code face-model} and {@code face-experiments}; without it the built-in faces are used
     */
    public static StudyResult run(StudyRun run, VisionModel imageNet, Optional<Path> data, Optional<Recordings> recordings) {
        FaceModel model = data.map(FaceData::model).map(FaceModel::read).orElseGet(FaceModel::builtIn);
        return run(run, Effort.of(run.scale()), model, imageNet, data.map(FaceData::read), recordings);
    }

    static StudyResult run(
            StudyRun run,
            Effort effort,
            FaceModel model,
            VisionModel imageNet,
            Optional<FaceData> data,
            Optional<Recordings> recordings) {
        Training training = new Training(model, effort, run);
        Eig eig = training.eig();
        List<Observer> observers = training.observers(eig, imageNet);

        Photographer photographer = Photographer.of(model, PICTURE_SIDE);
        Images views = FaceSet.of(FaceDesign.IDENTITY_BY_VIEW, photographer, 175, run.seed().derive("views")).images();
        List<Pairs> pairs = data.map(FaceData::matching).orElseGet(() -> Pairs.generated(photographer, run.seed().derive("pairs")));
        Findings findings = new Findings(
                StageTests.of(eig, photographer, effort, run),
                NeuralTest.of(observers, views, run, "rdms.h5"),
                data.map(paper -> NeuralTest.of(observers, paper.identityByView(), run, "rdms-papers-faces.h5")),
                recordings.map(own -> new Findings.Recorded(
                        own,
                        observers.stream().flatMap(observer -> observer.rdms(own.images()).stream()).toList())),
                pairs.stream().map(experiment -> MatchingTest.of(observers, experiment, run)).toList(),
                HollowTest.of(eig, photographer, data.map(FaceData::lighting).orElse(List.of()), effort, run));
        FaceReport report = new FaceReport(findings, new Exhibits(eig, photographer), effort, run);
        return run.finish(report.finding(), findings.figures(), report.report(imageNet.name()));
    }

    /** The networks of one run. The rivals, and EIG once more, are trained for less time but all alike. */
    private record Training(FaceModel model, Effort effort, StudyRun run) {
        Eig eig() {
            return saved("eig", trainer("eig").withProgress(run.progress()).withPresentations(effort.presentations()).train());
        }

        List<Observer> observers(Eig eig, VisionModel imageNet) {
            return List.of(
                    Observer.of("EIG", eig),
                    Observer.of("EIG, brief", saved("brief", rival("brief", eig).train())),
                    Observer.of("Without pooling", saved("unpooled", rival("unpooled", eig).withoutPooling().train())),
                    Observer.of("Without stage 1", saved("unsegmented", rival("unsegmented", eig).withoutSegmentation().train())),
                    Observer.classifier("Identity classifier", rival("classifier", eig).trainClassifier(NAMED_PEOPLE)),
                    Observer.of(imageNet),
                    Observer.pixels());
        }

        private EigTrainer rival(String name, Eig eig) {
            return trainer(name)
                    .withSegmenter(eig.segmenter().orElseThrow())
                    .withPresentations(effort.rivalPresentations())
                    .withProgress(run.progress("Training a rival: " + name));
        }

        private EigTrainer trainer(String name) {
            return EigTrainer.of(model)
                    .withSide(effort.side())
                    .withChannels(effort.channels())
                    .withSeed(run.seed().derive("training"))
                    .withCheckpoints(run.checkpoint(name + "-" + model.name()));
        }

        private Eig saved(String name, Eig eig) {
            eig.write(run.file("models/" + name + ".safetensors"));
            return eig;
        }
    }
}
