package org.cog4j.core.tensor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.BufferView;
import org.cog4j.core.backend.Pooling;
import org.cog4j.core.backend.Unary;
import org.cog4j.core.backend.Window;
import org.cog4j.core.random.Seed;
import org.jspecify.annotations.Nullable;

/**
 * An immutable row-major array of floats on a backend, with reverse-mode gradients.
 *
 * <pre>{@code
 * Tensor x = Tensor.of(new float[] {1, 2, 3}, 3).tracked();
 * x.square().sum().gradients().of(x).toArray(); // 2, 4, 6
 * }</pre>
 *
 * Shapes broadcast as in NumPy, a negative axis counts from the end, and images have shape [batch, height, width,
 * channels]. A new tensor is on the backend of the current {@link Scope}, and lasts as long as that scope. A tensor may
 * be read by several threads. Convolutions are in {@link Filter}.
 */
public final class Tensor {
    private final Storage storage;
    private final int[] shape;
    private final @Nullable Origin origin;

    Tensor(Storage storage, int[] shape, @Nullable Origin origin) {
        this.storage = storage;
        this.shape = shape;
        this.origin = origin;
    }

    /** Copies values, whose last axis varies fastest. With no shape, one value makes a scalar. */
    public static Tensor of(float[] values, int... shape) {
        if (values.length != Shapes.size(shape)) {
            throw new IllegalArgumentException(values.length + " values do not fill shape " + Shapes.text(shape));
        }
        return blankOn(Scope.currentBackend(), shape).holding(values);
    }

    public static Tensor zeros(int... shape) {
        return full(0, shape);
    }

    public static Tensor full(float value, int... shape) {
        Tensor x = blankOn(Scope.currentBackend(), shape);
        x.backend().fill(value, x.buffer());
        return x;
    }

    /** Draws from [0, 1). Every backend gives the same values. */
    public static Tensor uniform(Seed seed, int... shape) {
        Tensor x = blankOn(Scope.currentBackend(), shape);
        x.backend().uniform(seed.derive("uniform").value(), x.buffer());
        return x;
    }

    /** Draws from the standard normal distribution. Every backend gives the same values. */
    public static Tensor normal(Seed seed, int... shape) {
        ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(seed.generator());
        float[] values = new float[Shapes.size(shape)];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) gaussian.sample();
        }
        return of(values, shape);
    }

    /** Joins tensors whose shapes differ only along {@code axis}. */
    public static Tensor concatenate(List<Tensor> parts, int axis) {
        if (parts.isEmpty()) {
            throw new IllegalArgumentException("there are no tensors to concatenate");
        }
        return Rearranging.concatenate(List.copyOf(parts), Shapes.axis(parts.get(0).shape, axis));
    }

    public int[] shape() {
        return shape.clone();
    }

    public int rank() {
        return shape.length;
    }

    public int length(int axis) {
        return shape[Shapes.axis(shape, axis)];
    }

    /** Returns the number of values. */
    public int size() {
        return Shapes.size(shape);
    }

    public Backend backend() {
        return storage.backend;
    }

    /** Copies the values out, the last axis varying fastest. */
    public float[] toArray() {
        float[] values = new float[size()];
        backend().read(buffer(), values);
        return values;
    }

    /** Returns the only value. */
    public float item() {
        requireOneValue("item()");
        return toArray()[0];
    }

    /** Returns an untracked copy that outlives every scope. */
    public Tensor keep() {
        Tensor copy = new Tensor(Storage.lasting(backend(), size()), shape, null);
        copyInto(copy);
        return copy;
    }

    /** Returns these values on a backend: this tensor itself if it is there already, else an untracked copy. */
    public Tensor on(Backend backend) {
        return backend.equals(backend()) ? this : blankOn(backend, shape).holding(toArray());
    }

    // Gradients

    /** Returns these values as a tensor whose gradient {@link Gradients#of(Tensor)} will give. */
    public Tensor tracked() {
        return new Tensor(storage, shape, new Origin(Arrays.asList(origin), g -> new Tensor[] {g}, true));
    }

    /** Returns these values as a constant, through which no gradient flows. */
    public Tensor detached() {
        return origin == null ? this : new Tensor(storage, shape, null);
    }

    /** Says whether this tensor depends on a tracked tensor or a parameter in training. */
    public boolean isTracked() {
        return origin != null;
    }

    /** Differentiates this single value. It costs about twice what computing the value did. */
    public Gradients gradients() {
        requireOneValue("gradients()");
        if (origin == null) {
            throw new IllegalStateException("this value depends on no tracked tensor and no parameter in training");
        }
        return new Gradients(this, origin);
    }

    // Element by element

    public Tensor plus(Tensor other) {
        return Elementwise.add(this, other);
    }

    public Tensor plus(float value) {
        return Elementwise.affine(this, 1, value);
    }

    public Tensor minus(Tensor other) {
        return Elementwise.subtract(this, other);
    }

    public Tensor times(Tensor other) {
        return Elementwise.multiply(this, other);
    }

    public Tensor times(float factor) {
        return Elementwise.affine(this, factor, 0);
    }

    public Tensor dividedBy(Tensor other) {
        return Elementwise.divide(this, other);
    }

    public Tensor negated() {
        return times(-1);
    }

    /** Returns 1 where this is greater and 0 elsewhere, untracked. */
    public Tensor greaterThan(Tensor other) {
        return Elementwise.binary(Binary.GREATER, this, other);
    }

    public Tensor square() {
        return Elementwise.square(this);
    }

    public Tensor sqrt() {
        return Elementwise.unary(Unary.SQRT, this);
    }

    public Tensor exp() {
        return Elementwise.unary(Unary.EXP, this);
    }

    public Tensor log() {
        return Elementwise.unary(Unary.LOG, this);
    }

    /** The gradient at 0 is 0. */
    public Tensor abs() {
        return Elementwise.unary(Unary.ABS, this);
    }

    public Tensor floor() {
        return Elementwise.unary(Unary.FLOOR, this);
    }

    public Tensor sin() {
        return Elementwise.unary(Unary.SIN, this);
    }

    public Tensor cos() {
        return Elementwise.unary(Unary.COS, this);
    }

    public Tensor tanh() {
        return Elementwise.unary(Unary.TANH, this);
    }

    public Tensor erf() {
        return Elementwise.unary(Unary.ERF, this);
    }

    /** Returns 1 / (1 + e⁻ˣ). */
    public Tensor sigmoid() {
        return Elementwise.unary(Unary.SIGMOID, this);
    }

    /** Returns ln(1 + eˣ), without overflow. */
    public Tensor softplus() {
        return Elementwise.unary(Unary.SOFTPLUS, this);
    }

    /** Returns max(x, 0). The gradient at 0 is 0. */
    public Tensor relu() {
        return Elementwise.unary(Unary.RELU, this);
    }

    /** Returns max(x, least). The gradient at a tie is 0. */
    public Tensor atLeast(float least) {
        return Elementwise.bounded(this, least, 1);
    }

    /** Returns min(x, most). The gradient at a tie is 0. */
    public Tensor atMost(float most) {
        return Elementwise.bounded(this, most, -1);
    }

    /** Returns x · (1 + erf(x / √2)) / 2. */
    public Tensor gelu() {
        return TransformerSteps.gelu(this);
    }

    // Over axes

    /** Sums everything into a scalar. */
    public Tensor sum() {
        return reshape(-1).sum(0).reshape();
    }

    /** Sums over some axes, which stay with length 1 so that the result broadcasts against this tensor. */
    public Tensor sum(int... axes) {
        return Reductions.sum(this, axes);
    }

    /** Averages everything into a scalar. */
    public Tensor mean() {
        return sum().times(1f / size());
    }

    /** Averages over some axes, which stay with length 1. */
    public Tensor mean(int... axes) {
        Tensor sum = sum(axes);
        return sum.times((float) sum.size() / size());
    }

    /** Takes the largest along an axis, which stays with length 1. Ties share the gradient equally. */
    public Tensor max(int axis) {
        return Reductions.max(this, Shapes.axis(shape, axis));
    }

    /** Returns eˣ / Σ eˣ along an axis, without overflow. */
    public Tensor softmax(int axis) {
        Tensor powers = minus(detached().max(axis)).exp();
        return powers.dividedBy(powers.sum(axis));
    }

    /** Returns x − ln Σ eˣ along an axis, without overflow. */
    public Tensor logSoftmax(int axis) {
        Tensor shifted = minus(detached().max(axis));
        return shifted.minus(shifted.exp().sum(axis).log());
    }

    /** Returns (x − mean) / √(variance + epsilon) · weight + bias along the last axis, with the biased variance. */
    public Tensor layerNorm(Tensor weight, Tensor bias, float epsilon) {
        return TransformerSteps.layerNorm(this, weight, bias, epsilon);
    }

    /**
     * Returns softmax(Q·Kᵀ / √depth)·V for each head, side by side. This tensor holds the queries, keys and values in
     * that order, and has shape [batch, tokens, 3 · heads · depth].
     */
    public Tensor attention(int heads) {
        return TransformerSteps.attention(this, heads);
    }

    /** Multiplies […, m, k] by […, k, n] with the same leading axes, or by one matrix [k, n]. */
    public Tensor matmul(Tensor other) {
        return Products.matmul(this, other);
    }

    /** Takes the largest of each square window of an image. Padding is at most half the size, and never wins. */
    public Tensor maxPool(int size, int stride, int padding) {
        return Reductions.pool(Pooling.MAX, this, window(size, stride, padding));
    }

    /** Averages each square window of an image. Padding is at most half the size, and counts as zeros. */
    public Tensor averagePool(int size, int stride, int padding) {
        return Reductions.pool(Pooling.AVERAGE, this, window(size, stride, padding));
    }

    /**
     * Stretches images with Pillow's antialiased bicubic filter, as PyTorch's {@code interpolate(mode="bicubic",
     * antialias=True)} does. Near sharp edges the result may leave the range of the input.
     */
    public Tensor resize(int height, int width) {
        return Resizing.resize(this, height, width);
    }

    // Rearranging

    /** Changes the shape without copying. One length may be −1, and is then inferred. */
    public Tensor reshape(int... shape) {
        return Rearranging.reshape(this, shape);
    }

    /** Reorders the axes: axis i of the result is axis {@code order[i]} of this tensor. */
    public Tensor permute(int... order) {
        return Rearranging.permute(this, order);
    }

    /** Repeats the values to fill a shape that this tensor broadcasts to. */
    public Tensor broadcastTo(int... shape) {
        return Rearranging.repeat(this, shape.clone());
    }

    /** Takes positions {@code from} to {@code to − 1} along an axis. */
    public Tensor slice(int axis, int from, int to) {
        return Rearranging.slice(this, Shapes.axis(shape, axis), from, to);
    }

    /** Takes rows of the first axis by a vector of whole numbers. An index out of range gives zeros. */
    public Tensor gatherRows(Tensor indices) {
        return Rearranging.gatherRows(this, indices);
    }

    /** Adds row i into row {@code indices[i]} of {@code rows} rows of zeros. An index out of range is skipped. */
    public Tensor scatterRows(Tensor indices, int rows) {
        return Rearranging.scatterRows(this, indices, rows);
    }

    @Override
    public String toString() {
        return "Tensor" + Shapes.text(shape) + " on " + backend().name();
    }

    // For the operations

    Storage storage() {
        return storage;
    }

    Buffer buffer() {
        return storage.buffer();
    }

    @Nullable
    Origin origin() {
        return origin;
    }

    /** Views this tensor as repeated over a shape of the given rank. */
    BufferView view(int rank) {
        return new BufferView(buffer(), 0, Shapes.stridesWithin(shape, rank));
    }

    Window window(int size, int stride, int padding) {
        if (rank() != 4) {
            throw new IllegalArgumentException(
                    "images must have shape [batch, height, width, channels], not " + Shapes.text(shape));
        }
        return new Window(shape[0], shape[1], shape[2], shape[3], size, stride, padding);
    }

    /** Allocates a result on this tensor's backend. */
    Tensor blank(int... shape) {
        return blankOn(backend(), shape);
    }

    /** Returns the other operand, having checked that it is on the same backend. */
    Tensor beside(Tensor other) {
        if (!other.backend().equals(backend())) {
            throw new IllegalArgumentException("cannot combine " + this + " with " + other + "; move one with on()");
        }
        return other;
    }

    void copyInto(Tensor target) {
        int[] unit = {1};
        backend().copy(new int[] {size()}, new BufferView(buffer(), 0, unit), new BufferView(target.buffer(), 0, unit));
    }

    /** Records that this result came from one input, and how its gradient maps to the input's. */
    Tensor from(Tensor input, UnaryOperator<Tensor> backward) {
        return input.isTracked() ? from(List.of(input), g -> new Tensor[] {backward.apply(g)}) : this;
    }

    Tensor from(Tensor a, UnaryOperator<Tensor> toA, Tensor b, UnaryOperator<Tensor> toB) {
        return from(List.of(a, b), g ->
                new Tensor[] {a.isTracked() ? toA.apply(g) : null, b.isTracked() ? toB.apply(g) : null});
    }

    Tensor from(List<@Nullable Tensor> inputs, Function<Tensor, @Nullable Tensor[]> backward) {
        List<@Nullable Origin> origins = new ArrayList<>(inputs.size());
        boolean anyTracked = false;
        for (Tensor input : inputs) {
            origins.add(input == null ? null : input.origin);
            anyTracked |= input != null && input.isTracked();
        }
        if (!anyTracked) {
            return this;
        }
        long changes = changesOf(inputs);
        Function<Tensor, @Nullable Tensor[]> checked = gradient -> {
            if (changesOf(inputs) != changes) {
                throw new IllegalStateException("a parameter has changed since this value was computed from it");
            }
            return backward.apply(gradient);
        };
        return new Tensor(storage, shape, new Origin(origins, checked, false));
    }

    private static long changesOf(List<@Nullable Tensor> inputs) {
        long changes = 0;
        for (Tensor input : inputs) {
            changes += input == null ? 0 : input.storage.changes;
        }
        return changes;
    }

    private static Tensor blankOn(Backend backend, int[] shape) {
        return new Tensor(Scope.allocate(backend, Shapes.size(shape)), shape.clone(), null);
    }

    private Tensor holding(float[] values) {
        backend().write(values, buffer());
        return this;
    }

    private void requireOneValue(String caller) {
        if (size() != 1) {
            throw new IllegalStateException(caller + " needs a single value, but the shape is " + Shapes.text(shape));
        }
    }
}
