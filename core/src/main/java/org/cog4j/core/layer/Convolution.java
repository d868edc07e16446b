package org.cog4j.core.layer;

import java.util.Map;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/**
 * A convolution with a bias and He's initialisation, or a transposed one. By default it is padded so that the stride
 * alone changes the size of an image: a convolution divides it, a transposed one multiplies it. (An even size needs an
 * even stride for that.) The {@code with…} copies share this layer's parameters.
 */
public final class Convolution implements Layer {
    private final Weights weights;
    private final int stride;
    private final int padding;
    private final boolean transposed;
    private final boolean biased;
    private final boolean relu;

    private Convolution(Weights weights, int stride, int padding, boolean transposed, boolean biased, boolean relu) {
        this.weights = weights;
        this.stride = stride;
        this.padding = padding;
        this.transposed = transposed;
        this.biased = biased;
        this.relu = relu;
    }

    /** The weight has shape [size, size, inputs, outputs]. */
    public static Convolution of(int inputs, int outputs, int size, int stride, Seed seed) {
        Weights weights = Weights.random(seed, (double) size * size * inputs, outputs, size, size, inputs, outputs);
        return new Convolution(weights, stride, usualPadding(size, stride), false, true, false);
    }

    /** The weight has shape [size, size, outputs, inputs]. */
    public static Convolution transposed(int inputs, int outputs, int size, int stride, Seed seed) {
        double fanIn = (double) size * size * inputs / (stride * stride);
        Weights weights = Weights.random(seed, fanIn, outputs, size, size, outputs, inputs);
        return new Convolution(weights, stride, usualPadding(size, stride), true, true, false);
    }

    /** Sets the zeros on each side. A transposed one still adds the output padding, if any, that multiplies the size. */
    public Convolution withPadding(int padding) {
        return new Convolution(weights, stride, padding, transposed, biased, relu);
    }

    /** Rectifies the result within the same operation, which is quicker than a layer of its own. */
    public Convolution withRelu() {
        return new Convolution(weights, stride, padding, transposed, biased, true);
    }

    /** Leaves out the bias, which a batch norm after this layer would only cancel. */
    public Convolution withoutBias() {
        return new Convolution(weights, stride, padding, transposed, false, relu);
    }

    @Override
    public Tensor forward(Tensor x, Pass pass) {
        Tensor weight = pass.use(weights.weight());
        Filter filter = Filter.of(weight, stride, padding);
        filter = biased ? filter.withBias(pass.use(weights.bias())) : filter;
        filter = relu ? filter.withRelu() : filter;
        if (!transposed) {
            return filter.apply(x);
        }
        int shortfall = stride + 2 * padding - weight.length(0);
        return filter.applyTransposed(x, shortfall > 0 && shortfall < stride ? shortfall : 0);
    }

    @Override
    public Map<String, Parameter> parameters() {
        return biased ? weights.byName() : Map.of("weight", weights.weight());
    }

    private static int usualPadding(int size, int stride) {
        return size <= stride ? 0 : size % 2 == 1 ? size / 2 : (size - stride + 1) / 2;
    }
}
