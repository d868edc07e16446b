package org.cog4j.core.tensor;

import java.util.function.UnaryOperator;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Unary;

/** Operations on each element, with their derivatives. */
final class Elementwise {
    private static final float TWO_OVER_ROOT_PI = (float) (2 / Math.sqrt(Math.PI));

    private Elementwise() {}

    static Tensor affine(Tensor x, float scale, float shift) {
        Tensor y = x.blank(x.shape());
        x.backend().affine(x.buffer(), scale, shift, y.buffer());
        return y.from(x, g -> scale == 1 ? g : g.times(scale));
    }

    static Tensor unary(Unary function, Tensor input) {
        Tensor x = input.detached();
        Tensor y = x.blank(x.shape());
        x.backend().unary(function, x.buffer(), y.buffer());
        return y.from(input, g -> switch (function) {
            case EXP -> g.times(y);
            case LOG -> g.dividedBy(x);
            case SQRT -> g.dividedBy(y.times(2));
            case ABS -> gate(g, x).minus(gate(g, x.negated()));
            case FLOOR -> g.times(0);
            case SIN -> g.times(x.cos());
            case COS -> g.times(x.sin()).negated();
            case TANH -> g.times(affine(y.square(), -1, 1));
            case ERF -> g.times(x.square().negated().exp().times(TWO_OVER_ROOT_PI));
            case SIGMOID -> g.times(y).times(affine(y, -1, 1));
            case SOFTPLUS -> g.times(x.sigmoid());
            case RELU -> gate(g, y);
        });
    }

    static Tensor add(Tensor a, Tensor b) {
        return tracked(binary(Binary.ADD, a, b), a, g -> g, b, g -> g);
    }

    static Tensor subtract(Tensor a, Tensor b) {
        return tracked(binary(Binary.SUBTRACT, a, b), a, g -> g, b, Tensor::negated);
    }

    static Tensor multiply(Tensor a, Tensor b) {
        return tracked(binary(Binary.MULTIPLY, a, b), a, g -> g.times(b.detached()), b, g -> g.times(a.detached()));
    }

    static Tensor divide(Tensor a, Tensor b) {
        Tensor y = binary(Binary.DIVIDE, a, b);
        Tensor divisor = b.detached();
        return tracked(y, a, g -> g.dividedBy(divisor), b, g -> g.times(y).dividedBy(divisor.negated()));
    }

    static Tensor square(Tensor x) {
        return binary(Binary.MULTIPLY, x, x).from(x, g -> g.times(2).times(x.detached()));
    }

    /** Replaces what lies below the bound, or with a side of −1 above it. All else passes unrounded, NaN too. */
    static Tensor bounded(Tensor input, float bound, int side) {
        if (side * bound == Float.NEGATIVE_INFINITY) {
            return input;
        }
        Tensor x = input.detached();
        Tensor margin = affine(x, side, -side * bound);
        Tensor beyond = binary(Binary.GREATER, margin.negated(), margin);
        return gate(x, affine(beyond, -1, 1)).plus(beyond.times(bound)).from(input, g -> gate(g, margin));
    }

    /** Passes {@code g} where {@code x} is positive. */
    static Tensor gate(Tensor g, Tensor x) {
        return binary(Binary.GATE, g, x);
    }

    /** Returns an untracked result. */
    static Tensor binary(Binary function, Tensor a, Tensor b) {
        int[] shape = Shapes.broadcast(a.shape(), b.shape());
        Tensor y = a.blank(shape);
        a.backend().binary(function, shape, a.view(shape.length), a.beside(b).view(shape.length), y.buffer());
        return y;
    }

    private static Tensor tracked(Tensor y, Tensor a, UnaryOperator<Tensor> toA, Tensor b, UnaryOperator<Tensor> toB) {
        return y.from(
                a, g -> Reductions.sumTo(toA.apply(g), a.shape()), b, g -> Reductions.sumTo(toB.apply(g), b.shape()));
    }
}
