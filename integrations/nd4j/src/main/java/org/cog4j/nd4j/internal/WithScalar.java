package org.cog4j.nd4j.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.BaseScalarOp;
import org.nd4j.linalg.api.ops.impl.scalar.RectifiedLinear;
import org.nd4j.linalg.api.ops.impl.scalar.ScalarAdd;
import org.nd4j.linalg.api.ops.impl.scalar.ScalarMax;
import org.nd4j.linalg.api.ops.impl.scalar.ScalarMin;
import org.nd4j.linalg.api.ops.impl.scalar.ScalarMultiplication;
import org.nd4j.linalg.api.ops.impl.scalar.ScalarSet;
import org.nd4j.linalg.api.ops.impl.scalar.Step;

/** ND4J's operations on an array and a number. Making one allocates native memory, so each thread reuses its own. */
@SuppressWarnings({"ImmutableEnumChecker", "ThreadLocalUsage"}) // Each constant has one cache for good.
enum WithScalar {
    SET(ScalarSet::new),
    ADD(ScalarAdd::new),
    MULTIPLY(ScalarMultiplication::new),
    MAX(ScalarMax::new),
    MIN(ScalarMin::new),
    STEP(Step::new),
    RELU(RectifiedLinear::new);

    private final Supplier<BaseScalarOp> constructor;
    private final ThreadLocal<Map<DataType, BaseScalarOp>> prepared = ThreadLocal.withInitial(HashMap::new);

    WithScalar(Supplier<BaseScalarOp> constructor) {
        this.constructor = constructor;
    }

    void into(INDArray out, INDArray x, float number) {
        BaseScalarOp op = prepared.get().computeIfAbsent(x.dataType(), this::prepare);
        op.scalar().putScalar(0, number);
        op.setX(x);
        op.setZ(out);
        try {
            Launcher.run(op);
        } finally {
            op.clearArrays();
        }
    }

    private BaseScalarOp prepare(DataType type) {
        BaseScalarOp op = Host.outsideWorkspaces(constructor);
        op.setScalar(Host.blank(type));
        return op;
    }
}
