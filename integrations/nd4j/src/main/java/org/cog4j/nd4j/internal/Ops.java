package org.cog4j.nd4j.internal;

import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.transforms.any.Assign;
import org.nd4j.linalg.api.ops.impl.transforms.same.Abs;
import org.nd4j.linalg.api.ops.impl.transforms.same.Negative;

/** ND4J's operations, each writing into a given array. One that works element by element may write over its input. */
final class Ops {
    static final NamedOp ADD = NamedOp.of("add");
    static final NamedOp SUBTRACT = NamedOp.of("subtract");
    static final NamedOp MULTIPLY = NamedOp.of("multiply");
    static final NamedOp DIVIDE = NamedOp.of("divide");

    /** Takes x and a gradient of its shape, and selects the gradient where x is positive. */
    static final NamedOp RELU_BACKWARD = NamedOp.of("relu_bp");

    /** Takes a matrix and row indices, none of which may be out of range. */
    static final NamedOp GATHER = NamedOp.of("gather", 0);

    private Ops() {}

    static NamedOp matmul(boolean leftTransposed, boolean rightTransposed) {
        return NamedOp.of("matmul", leftTransposed ? 1 : 0, rightTransposed ? 1 : 0)
                .withReals(1.0, 0.0);
    }

    /** Copies between arrays of one shape, converting the type. */
    static void copy(INDArray x, INDArray out) {
        Launcher.run(new Assign(x, out));
    }

    static void fill(float value, INDArray out) {
        WithScalar.SET.into(out, out, value);
    }

    static void affine(INDArray x, float scale, float shift, INDArray out) {
        if (scale == 1) {
            WithScalar.ADD.into(out, x, shift);
            return;
        }
        WithScalar.MULTIPLY.into(out, x, scale);
        if (shift != 0) {
            WithScalar.ADD.into(out, out, shift);
        }
    }

    /** Keeps NaN, which ND4J's maximum does not. */
    static void relu(INDArray x, INDArray out) {
        WithScalar.RELU.into(out, x, 0);
    }

    /** Gives 1 where x is positive, and 0 elsewhere. */
    static void step(INDArray x, INDArray out) {
        WithScalar.STEP.into(out, x, 0);
    }

    /** NaN becomes {@code lowest}. */
    static void clamp(INDArray x, float lowest, float highest, INDArray out) {
        WithScalar.MAX.into(out, x, lowest);
        WithScalar.MIN.into(out, out, highest);
    }

    static void minusAbs(INDArray x, INDArray out) {
        Launcher.run(new Abs(x, out));
        Launcher.run(new Negative(out, out));
    }

    /** Gives NaN where x is NaN, and 0 elsewhere, even at infinities. */
    static void onlyNan(INDArray x, INDArray out) {
        minusAbs(x, out);
        relu(out, out);
    }
}
