package org.cog4j.core.layer;

import java.util.Map;
import java.util.Objects;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** A network with one input and one output. One without parameters can be a lambda: {@code (x, pass) -> x.tanh()}. */
@FunctionalInterface
public interface Layer extends Network {
    Tensor forward(Tensor x, Pass pass);

    /** Runs inference, which changes nothing and so may be done from several threads. */
    default Tensor forward(Tensor x) {
        return forward(x, Pass.inference());
    }

    @Override
    default Map<String, Parameter> parameters() {
        return Map.of();
    }

    static Layer relu() {
        return (x, pass) -> x.relu();
    }

    /** Adds a layer's input to its output. */
    static Layer residual(Layer inner) {
        return new Layer() {
            @Override
            public Tensor forward(Tensor x, Pass pass) {
                return x.plus(inner.forward(x, pass));
            }

            @Override
            public Map<String, Parameter> parameters() {
                return inner.parameters();
            }
        };
    }

    /** Cuts a new dense or convolutional layer's weights to a tenth, so that its first outputs are near zero, and returns it. */
    static Layer quiet(Layer layer) {
        Parameter weight = Objects.requireNonNull(layer.parameters().get("weight"), "the layer has no weight");
        weight.assign(weight.value().times(0.1f));
        return layer;
    }

    /** Merges all axes but the first. */
    static Layer flatten() {
        return (x, pass) -> x.reshape(x.length(0), -1);
    }

    /** See {@link Tensor#maxPool}. */
    static Layer maxPool(int size, int stride, int padding) {
        return (x, pass) -> x.maxPool(size, stride, padding);
    }

    /** See {@link Tensor#averagePool}. */
    static Layer averagePool(int size, int stride, int padding) {
        return (x, pass) -> x.averagePool(size, stride, padding);
    }

    /** Averages each image over its pixels, giving [batch, channels]. */
    static Layer globalAveragePool() {
        return (x, pass) -> x.mean(1, 2).reshape(x.length(0), -1);
    }

    /** In training, zeroes each value with probability {@code rate} and divides the rest by 1 − rate. */
    static Layer dropout(double rate) {
        if (!(rate >= 0 && rate < 1)) {
            throw new IllegalArgumentException("the dropout rate must be at least 0 and below 1, not " + rate);
        }
        return (x, pass) -> {
            if (!pass.isTraining()) {
                return x;
            }
            return x.times(Scope.compute(() -> Tensor.full((float) (1 - rate))
                    .greaterThan(Tensor.uniform(pass.nextSeed(), x.shape()))
                    .times((float) (1 / (1 - rate)))
                    .on(x.backend())));
        };
    }
}
