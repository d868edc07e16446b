package org.cog4j.models.opple;

import org.cog4j.core.tensor.Tensor;

/** Bounds through one ReLU. They cost less than a tensor's own, and round at the bound's size, which is about 1 here. */
final class Rectified {
    private Rectified() {}

    static Tensor atLeast(float least, Tensor x) {
        return x.plus(-least).relu().plus(least);
    }

    static Tensor atMostOne(Tensor x) {
        return atLeast(-1, x.negated()).negated();
    }
}
