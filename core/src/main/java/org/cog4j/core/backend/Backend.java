package org.cog4j.core.backend;

import java.util.Optional;
import org.cog4j.core.random.Seed;
import org.jspecify.annotations.Nullable;

/**
 * The primitives from which tensors and their gradients are composed.
 *
 * <p>Arrays are row-major and never empty, and images are channels last. Callers have checked all sizes. An operation
 * overwrites the whole of {@code out}, which is none of its inputs. It may return before it has run, provided that
 * operations take effect in order. Several threads may call at once, sharing only buffers that none of them writes.
 */
public interface Backend {
    /** Returns the name that {@code --backend} takes. */
    String name();

    /** Describes the hardware in use, for people. */
    String device();

    /** Returns memory with any contents. Memory that is never freed must go when its buffer is garbage collected. */
    Buffer allocate(int size);

    /** Frees a buffer that will not be used again. */
    void free(Buffer buffer);

    /** Copies from the host. The caller may change {@code values} as soon as this returns. */
    void write(float[] values, Buffer out);

    /** Waits for earlier operations, and copies to the host. */
    void read(Buffer x, float[] values);

    /** Marks the end of a step, such as one batch. The next step will probably repeat its operations and buffers. */
    default void endStep() {}

    void fill(float value, Buffer out);

    /** Copies an array of the given shape, leaving the rest of the target's buffer as it is. */
    void copy(int[] shape, BufferView source, BufferView target);

    /** Computes {@code x · scale + shift}. */
    void affine(Buffer x, float scale, float shift, Buffer out);

    void unary(Unary function, Buffer x, Buffer out);

    /** Combines two arrays of the given shape. Each view is a whole buffer in its own order, repeated along some axes. */
    void binary(Binary function, int[] shape, BufferView a, BufferView b, Buffer out);

    /** Folds [outer, length, inner] into [outer, inner]. */
    void reduce(Reduction reduction, Buffer x, int outer, int length, int inner, Buffer out);

    void multiply(Product product, Buffer left, Buffer right, Buffer out);

    /** Copies row {@code indices[i]} of x to row i, or zeros if there is no such row. Indices are whole numbers. */
    void gatherRows(Buffer x, Buffer indices, int rowLength, Buffer out);

    /** Zeroes {@code out}, then adds row i of x to row {@code indices[i]}, if there is such a row. */
    void scatterRows(Buffer x, Buffer indices, int rowLength, Buffer out);

    /** Cross-correlates zero-padded images with weights of shape [size, size, channels, filters]. */
    void convolve(Window window, int filters, Buffer x, Buffer weights, Epilogue epilogue, Buffer out);

    /**
     * Computes those gradients of {@link #convolve} whose buffers are given; together, because they share work. The
     * input {@code x} is needed only for {@code weightGradient}.
     */
    void convolveBackward(
            Window window,
            int filters,
            @Nullable Buffer x,
            Buffer weights,
            Buffer outputGradient,
            @Nullable Buffer inputGradient,
            @Nullable Buffer weightGradient);

    void pool(Pooling pooling, Window window, Buffer x, Buffer out);

    void poolBackward(Pooling pooling, Window window, Buffer x, Buffer outputGradient, Buffer out);

    /** Updates {@code weights}, {@code mean} and {@code square} in place. */
    void adam(AdamStep step, Buffer gradient, Buffer weights, Buffer mean, Buffer square);

    /** Offers batch norm as one operation. Without it, batch norm is composed of the other primitives. */
    default Optional<FusedBatchNorm> fusedBatchNorm() {
        return Optional.empty();
    }

    /** Offers a transformer's steps as one operation each. Without it, they are composed of the other primitives. */
    default Optional<FusedTransformer> fusedTransformer() {
        return Optional.empty();
    }

    /** Offers splatting as one operation. Without it, splatting is composed of the other primitives. */
    default Optional<FusedSplat> fusedSplat() {
        return Optional.empty();
    }

    /** Sets element i to {@code Seed.of(seed).uniform(i)}, so that every backend draws the same numbers. */
    default void uniform(long seed, Buffer out) {
        float[] values = new float[out.size()];
        Seed source = Seed.of(seed);
        for (int i = 0; i < values.length; i++) {
            values[i] = source.uniform(i);
        }
        write(values, out);
    }
}
