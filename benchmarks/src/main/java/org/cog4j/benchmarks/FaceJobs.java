package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.VECTOR;
import static org.cog4j.benchmarks.Contestant.java;
import static org.cog4j.benchmarks.Contestant.python;

import java.util.List;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.EigTrainer;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;

/** Inverse graphics. PyTorch's images are in memory, and it has no stage 1, so its time for an image is stage 2's alone. */
public final class FaceJobs {
    /** The first sixth of these draws the images, and the rest shows them again. */
    private static final int STEPS = 192;

    private FaceJobs() {}

    static Race race() {
        return new Race(
                "Inverse graphics at 96 × 96",
                List.of("A training step, batch 64", "One face on white", "One face on clutter"),
                List.of(java("cog4j", List.of(VECTOR), FaceJobs.class), python("PyTorch", "torch_faces")));
    }

    public static void main(String[] args) {
        Eig eig = Eig.builtIn();
        FaceModel model = FaceModel.builtIn();
        EigTrainer trainer = EigTrainer.of(model)
                .withSegmenter(eig.segmenter().orElseThrow())
                .withSteps(STEPS);
        FaceSet faces = FaceSet.of(FaceDesign.RANDOM, Photographer.of(model, 227), 1, Seed.of(77));
        Stopwatch.print(
                Stopwatch.medianStep(
                        STEPS,
                        progress -> trainer.withProgress((task, done, total) -> {
                                    if (total == STEPS) {
                                        progress.update(task, done, total);
                                    }
                                })
                                .train()),
                infer(eig, faces.images().get(0)),
                infer(eig, faces.onClutter().images().get(0)));
    }

    private static double infer(Eig eig, Image image) {
        return Stopwatch.median(1.5, () -> {
            if (eig.infer(image).isEmpty()) {
                throw new IllegalStateException("no face was found");
            }
        });
    }
}
