package org.cog4j.models.eig;

import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.layer.Dense;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.Losses;
import org.cog4j.models.eig.Course.Batch;
import org.cog4j.models.eig.Course.Example;
import org.cog4j.stimuli.morphable.Face;
import org.cog4j.stimuli.morphable.FaceModel;

/** The rival's task: say which of a fixed set of people a picture shows, through one more linear layer. */
final class NamingLesson implements Course.Lesson, Network {
    private final FaceModel model;
    private final Dreams dreams;
    private final InverseNetwork network;
    private final int people;
    private final Seed seed;
    private final Layer names;

    NamingLesson(FaceModel model, Dreams dreams, InverseNetwork network, int people, Seed seed) {
        this.model = model;
        this.dreams = dreams;
        this.network = network;
        this.people = people;
        this.seed = seed;
        names = Dense.of(network.design.identityLatents(), people, seed.derive("names"));
    }

    @Override
    public Example draw(Seed example) {
        int person = example.generator().nextInt(people);
        float[] isPerson = new float[people];
        isPerson[person] = 1;
        Face face = model.sample(seed.derive("people").derive(person));
        return new Example(dreams.image(Dreams.portrait(face, example), example), isPerson, new float[] {1});
    }

    @Override
    public float[] mirrored(float[] targets) {
        return targets;
    }

    @Override
    public Tensor loss(Batch batch, Pass pass) {
        Tensor code = network.forward(batch.images(), pass).intrinsic().slice(1, 0, network.design.identityLatents());
        return Losses.crossEntropy(names.forward(code, pass), batch.targets());
    }

    @Override
    public Map<String, Parameter> parameters() {
        return Network.parametersOf(new TreeMap<>(Map.of("network", network, "names", names)));
    }
}
