package org.cog4j.models.eig;

import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.models.eig.Course.Batch;
import org.cog4j.models.eig.Course.Example;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;

/** Stage 2's task: from a sample of the generative model, recover what it was drawn from. */
final class InversionLesson implements Course.Lesson {
    private static final double DECOYS = 0.04;
    private static final float PRESENCE_WEIGHT = 0.1f;

    private final FaceModel model;
    private final Dreams dreams;
    private final InverseNetwork network;
    private final Causes causes;

    InversionLesson(FaceModel model, Dreams dreams, InverseNetwork network) {
        this.model = model;
        this.dreams = dreams;
        this.network = network;
        causes = new Causes(network.design);
    }

    @Override
    public Example draw(Seed seed) {
        Portrait portrait = Dreams.portrait(model.sample(seed.derive("face")), seed);
        return seed.uniform(0) < DECOYS
                ? new Example(dreams.decoy(portrait, seed), new float[causes.length], new float[causes.length])
                : new Example(dreams.image(portrait, seed), causes.encode(portrait), causes.weights(portrait));
    }

    @Override
    public float[] mirrored(float[] targets) {
        return causes.mirrored(targets);
    }

    @Override
    public Tensor loss(Batch batch, Pass pass) {
        Tensor outputs = network.forward(batch.images(), pass).outputs();
        Tensor error =
                outputs.minus(batch.targets()).square().times(batch.weights()).mean();
        return error.plus(Losses.binaryCrossEntropy(presence(outputs), presence(batch.targets()))
                .times(PRESENCE_WEIGHT));
    }

    private Tensor presence(Tensor rows) {
        return rows.slice(1, causes.presence, causes.presence + 1);
    }
}
