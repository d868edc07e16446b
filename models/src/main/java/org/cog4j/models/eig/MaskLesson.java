package org.cog4j.models.eig;

import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.models.eig.Course.Batch;
import org.cog4j.models.eig.Course.Example;
import org.cog4j.stimuli.face.Clutter;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;

/** Stage 1's task: find the face's pixels, on clutter or on white, and none where there is no face. */
final class MaskLesson implements Course.Lesson {
    private static final int SIDE = MaskNetwork.SIDE;
    private static final double FACELESS = 0.1;
    private static final double ON_WHITE = 0.1;

    private final Photographer photographer;
    private final MaskNetwork network;

    MaskLesson(FaceModel model, MaskNetwork network) {
        photographer = Photographer.of(model, SIDE);
        this.network = network;
    }

    @Override
    public Example draw(Seed seed) {
        Portrait portrait = Dreams.portrait(photographer.model().sample(seed.derive("face")), seed);
        double kind = seed.uniform(0);
        Clutter picture = kind < FACELESS
                ? Clutter.alone(SIDE, seed)
                : kind < FACELESS + ON_WHITE
                        ? Clutter.none(photographer, portrait)
                        : Clutter.behind(photographer, portrait, seed);
        return new Example(picture.image(), picture.coverage(), new float[] {1});
    }

    @Override
    public float[] mirrored(float[] coverage) {
        float[] mirrored = new float[coverage.length];
        for (int i = 0; i < coverage.length; i++) {
            mirrored[i] = coverage[i + SIDE - 1 - 2 * (i % SIDE)];
        }
        return mirrored;
    }

    /** A mask has so many targets that it is not learnt by heart. */
    @Override
    public int showings() {
        return 12;
    }

    @Override
    public Tensor loss(Batch batch, Pass pass) {
        return Losses.binaryCrossEntropy(network.forward(batch.images(), pass), batch.targets());
    }
}
