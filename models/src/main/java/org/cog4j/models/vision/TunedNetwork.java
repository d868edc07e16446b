package org.cog4j.models.vision;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** A ResNet in training, under a new linear head on its centred and scaled pooled features. */
final class TunedNetwork implements Network {
    /** The head starts from zero, so it has further to go than the pretrained weights. */
    private static final float HEAD_GAIN = 4;

    private final ResNet network;
    private final Map<NormedConvolution, TunedConvolution> trained = new LinkedHashMap<>();
    private final Tensor featureMean;
    private final Tensor headGain;
    private final Parameter head;
    private final Parameter bias;

    /** Trains the convolutions whose inputs are given. The outputs start at {@code initialOutputs} for every image. */
    TunedNetwork(ResNet network, Survey.Inputs inputs, Tensor initialOutputs) {
        this.network = network;
        inputs.ofConvolutions().forEach((convolution, input) -> {
            try (Scope scope = Scope.open()) {
                trained.put(convolution, new TunedConvolution(convolution, input));
            }
        });
        Moments pooled = inputs.pooled();
        featureMean = pooled.mean().keep();
        headGain = Tensor.full(HEAD_GAIN)
                .dividedBy(pooled.variance().sum().plus(Norm.EPSILON).sqrt())
                .keep();
        head = new Parameter(Tensor.zeros(featureMean.size(), initialOutputs.size()));
        bias = new Parameter(initialOutputs);
    }

    /** A frozen convolution's result is untracked, so the backward pass ends at the first that is trained. */
    Tensor forward(Tensor images, Pass pass) {
        Tensor features = network.pooled(images, (convolution, x) -> {
            TunedConvolution tuned = trained.get(convolution);
            return tuned == null ? convolution.folded : tuned.filter(pass);
        });
        return features.minus(featureMean)
                .times(headGain)
                .matmul(pass.use(head))
                .plus(pass.use(bias));
    }

    /** Returns what has been trained by timm's names, with a head that gives {@code offset + unit · output}. */
    Map<String, FloatArray> saved(Tensor offset, Tensor unit) {
        Map<String, FloatArray> arrays = new HashMap<>();
        for (TunedConvolution tuned : trained.values()) {
            try (Scope scope = Scope.open()) {
                arrays.putAll(tuned.saved());
            }
        }
        Tensor weight = head.value().times(headGain).times(unit);
        Tensor atMean = featureMean.reshape(1, -1).matmul(weight).reshape(-1);
        arrays.putAll(ResNet.savedClassifier(
                weight, offset.plus(unit.times(bias.value())).minus(atMean)));
        return arrays;
    }

    @Override
    public Map<String, Parameter> parameters() {
        Map<String, Network> parts = new LinkedHashMap<>();
        trained.forEach((convolution, tuned) -> parts.put(convolution.convolutionName, tuned));
        Map<String, Parameter> parameters = new LinkedHashMap<>(Network.parametersOf(parts));
        parameters.put("head.weight", head);
        parameters.put("head.bias", bias);
        return parameters;
    }
}
