package org.cog4j.examples.study.faces;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.image.Images;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;

/** The face study, from training to the report. */
public final class FaceStudy {
    private FaceStudy() {}

    /**
     * Runs the study and fills the run's folder.
     *
     * @param imageNet the pretrained rival
     * @param data a folder that holds {@code face-model} and {@code face-experiments}; without it the built-in faces are used
     */
    public static StudyResult run(
            StudyRun run, VisionModel imageNet, Optional<Path> data, Optional<Recordings> recordings) {
        FaceModel model = data.map(FaceData::model).map(FaceModel::read).orElseGet(FaceModel::builtIn);
        Optional<FaceData> paper = data.map(FaceData::read);
        Effort effort = Effort.of(run.scale());
        return test(run, effort, Trained.of(model, imageNet, effort, run), paper, recordings);
    }

    static StudyResult test(
            StudyRun run, Effort effort, Trained trained, Optional<FaceData> data, Optional<Recordings> recordings) {
        Eig eig = trained.eig();
        Photographer photographer = trained.photographer();
        List<Observer> observers = trained.observers();
        Images views = FaceSet.of(
                        FaceDesign.IDENTITY_BY_VIEW,
                        photographer,
                        NeuralTest.PICTURES,
                        run.seed().derive("views"))
                .images();
        List<Pairs> pairs = data.map(FaceData::matching)
                .orElseGet(() -> Pairs.generated(photographer, run.seed().derive("pairs")));
        Findings findings = new Findings(
                StageTests.of(eig, photographer, effort, run),
                NeuralTest.of(observers, views, run, "rdms.h5"),
                data.map(paper -> NeuralTest.of(observers, paper.identityByView(), run, "rdms-papers-faces.h5")),
                recordings.map(own -> new Findings.Recorded(
                        own,
                        observers.stream()
                                .flatMap(observer -> observer.rdms(own.images()).stream())
                                .toList())),
                pairs.stream()
                        .map(experiment -> MatchingTest.of(eig, observers, experiment, run))
                        .toList(),
                HollowTest.of(eig, photographer, data.map(FaceData::lighting).orElse(List.of()), effort, run));
        FaceReport report = new FaceReport(findings, new Exhibits(eig, photographer), effort, run);
        return run.finish(report.finding(), findings.figures(), report.report());
    }
}
