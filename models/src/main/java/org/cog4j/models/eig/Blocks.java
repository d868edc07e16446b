package org.cog4j.models.eig;

import org.cog4j.core.layer.BatchNorm;
import org.cog4j.core.layer.Convolution;
import org.cog4j.core.layer.Layer;
import org.cog4j.core.layer.Sequential;
import org.cog4j.core.random.Seed;
import org.cog4j.core.train.ImageLoader;

/** What the networks of both stages are made of. */
final class Blocks {
    private Blocks() {}

    /** A convolution, batch norm and ReLU. */
    static Layer convolution(int inputs, int outputs, int size, int stride, Seed seed) {
        return normed(Convolution.of(inputs, outputs, size, stride, seed), outputs);
    }

    /** As {@link #convolution}, but doubling the image's side. */
    static Layer doubling(int inputs, int outputs, Seed seed) {
        return normed(Convolution.transposed(inputs, outputs, 2, 2, seed), outputs);
    }

    /** Makes white zero, so that a convolution's padding continues a white background. */
    static ImageLoader loader(int side) {
        return ImageLoader.of(side, side, 1, 0.25f);
    }

    private static Layer normed(Convolution convolution, int channels) {
        return Sequential.of(convolution.withoutBias(), BatchNorm.of(channels).withRelu());
    }
}
