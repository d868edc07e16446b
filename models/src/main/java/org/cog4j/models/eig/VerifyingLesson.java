package org.cog4j.models.eig;

import org.cog4j.core.image.Image;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.models.eig.Course.Batch;
import org.cog4j.models.eig.Course.Example;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;

/** The verifier's task: tell faces from lookalikes, while stage 2 stays as it is. */
record VerifyingLesson(FaceModel model, Dreams dreams, InverseNetwork network, Verifier verifier)
        implements Course.Lesson {
    @Override
    public Example draw(Seed seed) {
        Portrait portrait = Dreams.portrait(model.sample(seed.derive("face")), seed);
        boolean isFace = seed.uniform(0) < 0.4;
        Image image = isFace ? dreams.image(portrait, seed) : dreams.lookalike(portrait, seed);
        return new Example(image, new float[] {isFace ? 1 : 0}, new float[] {1});
    }

    @Override
    public float[] mirrored(float[] targets) {
        return targets;
    }

    @Override
    public Tensor loss(Batch batch, Pass pass) {
        return Losses.binaryCrossEntropy(
                verifier.forward(network.forward(batch.images(), Pass.inference()), pass), batch.targets());
    }

    @Override
    public int showings() {
        return 2;
    }
}
