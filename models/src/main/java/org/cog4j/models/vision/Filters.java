package org.cog4j.models.vision;

import org.cog4j.core.tensor.Filter;
import org.cog4j.core.tensor.Tensor;

/** Supplies the numbers for one run through a {@link ResNet}: its own, a batch's statistics, or those in training. */
@FunctionalInterface
interface Filters {
    /** Returns what stands for a convolution and its batch norm, which is about to be applied to {@code x}. */
    Filter of(NormedConvolution convolution, Tensor x);
}
