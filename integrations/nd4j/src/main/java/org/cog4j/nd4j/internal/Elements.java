package org.cog4j.nd4j.internal;

import static org.cog4j.nd4j.internal.Nd4jBuffer.array;
import static org.cog4j.nd4j.internal.Nd4jBuffer.vector;

import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Buffer;
import org.cog4j.core.backend.BufferView;
import org.cog4j.core.backend.Unary;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.transforms.floating.Sqrt;
import org.nd4j.linalg.api.ops.impl.transforms.same.Abs;
import org.nd4j.linalg.api.ops.impl.transforms.same.Floor;
import org.nd4j.linalg.api.ops.impl.transforms.strict.ATan;
import org.nd4j.linalg.api.ops.impl.transforms.strict.ATanh;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Cos;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Erf;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Exp;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Log;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Sigmoid;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Sin;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Sinh;

/** The primitives that work element by element. */
final class Elements {
    private Elements() {}

    static void unary(Unary function, INDArray x, INDArray out) {
        switch (function) {
            case EXP -> Launcher.run(new Exp(x, out));
            case LOG -> Launcher.run(new Log(x, out));
            case SQRT -> Launcher.run(new Sqrt(x, out));
            case ABS -> Launcher.run(new Abs(x, out));
            case FLOOR -> Launcher.run(new Floor(x, out));
            case SIN -> Launcher.run(new Sin(x, out));
            case COS -> Launcher.run(new Cos(x, out));
            case ERF -> Launcher.run(new Erf(x, out));
            case SIGMOID -> Launcher.run(new Sigmoid(x, out));
            case TANH -> tanh(x, out);
            case SOFTPLUS -> softplus(x, out);
            case RELU -> Ops.relu(x, out);
        }
    }

    static void binary(Binary function, int[] shape, BufferView left, BufferView right, Buffer out) {
        Axes axes = Axes.merged(shape, left, right);
        INDArray a = axes.unrepeated(left);
        INDArray b = axes.unrepeated(right);
        INDArray y = array(out, axes.lengths());
        switch (function) {
            case ADD -> Ops.ADD.into(y, a, b);
            case SUBTRACT -> Ops.SUBTRACT.into(y, a, b);
            case MULTIPLY -> Ops.MULTIPLY.into(y, a, b);
            case DIVIDE -> Ops.DIVIDE.into(y, a, b);
            case GREATER -> {
                Ops.SUBTRACT.into(y, a, b);
                Ops.step(y, y);
            }
            case GATE -> Ops.RELU_BACKWARD.into(y, b, a);
        }
    }

    static void adam(AdamStep step, INDArray gradient, INDArray weights, INDArray mean, INDArray square) {
        try (Nd4jBuffer scratch = Scratch.floats((int) weights.length())) {
            INDArray t = vector(scratch);
            approach(mean, gradient, step.meanRate(), t);
            Ops.MULTIPLY.into(t, gradient, gradient);
            approach(square, t, step.squareRate(), t);
            Launcher.run(new Sqrt(square, t));
            Ops.affine(t, 1, step.epsilon(), t);
            Ops.DIVIDE.into(t, mean, t);
            Ops.affine(t, step.stepSize(), 0, t);
            Ops.affine(weights, step.shrink(), 0, weights);
            Ops.SUBTRACT.into(weights, weights, t);
        }
    }

    private static void approach(INDArray average, INDArray target, float rate, INDArray scratch) {
        Ops.SUBTRACT.into(scratch, target, average);
        Ops.affine(scratch, rate, 0, scratch);
        Ops.ADD.into(average, average, scratch);
    }

    /** tanh x = sin atan sinh x. ND4J's own tanh is 1% out at 10⁻⁶. */
    private static void tanh(INDArray x, INDArray out) {
        Launcher.run(new Sinh(x, out));
        Launcher.run(new ATan(out, out));
        Launcher.run(new Sin(out, out));
    }

    /**
     * ln(1 + eˣ) = max(x, 0) + 2 atanh(t / (2 + t)), where t = exp(−|x|). ND4J's own softplus overflows, and its log1p
     * rounds small results to 0.
     */
    private static void softplus(INDArray x, INDArray out) {
        try (Nd4jBuffer scratch = Scratch.floats((int) x.length())) {
            INDArray t = vector(scratch);
            Ops.minusAbs(x, t);
            Launcher.run(new Exp(t, t));
            Ops.affine(t, 1, 2, out);
            Ops.DIVIDE.into(t, t, out);
            Launcher.run(new ATanh(t, t));
            Ops.affine(t, 2, 0, t);
            Ops.relu(x, out);
            Ops.ADD.into(out, out, t);
        }
    }
}
