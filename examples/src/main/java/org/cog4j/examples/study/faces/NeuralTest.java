package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.face.ViewTuning;

/** Each observer's layers on people × poses, as dissimilarities and as weights of the face patches' templates. */
record NeuralTest(List<Result> results) {
    static final int PICTURES = 175;

    record Result(Observer observer, List<Rdm> rdms, List<ViewTuning> tunings) {
        boolean isOrdered() {
            return tunings.size() == 3
                    && ViewTuning.isOrderedLikePatches(tunings.get(0), tunings.get(1), tunings.get(2));
        }
    }

    /** Saves the RDMs under a name. */
    static NeuralTest of(List<Observer> observers, Images images, StudyRun run, String name) {
        List<Result> results = new ArrayList<>();
        for (Observer observer : observers) {
            List<Rdm> rdms = observer.rdms(images);
            results.add(
                    new Result(observer, rdms, rdms.stream().map(ViewTuning::of).toList()));
            run.progress().update("Comparing layers", results.size(), observers.size());
        }
        run.save(
                name,
                Rdms.of(results.stream().flatMap(result -> result.rdms.stream()).toList())::write);
        return new NeuralTest(results);
    }

    Result eig() {
        return results.get(0);
    }
}
