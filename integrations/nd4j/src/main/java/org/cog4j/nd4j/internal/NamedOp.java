package org.cog4j.nd4j.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.api.ops.OpContext;
import org.nd4j.linalg.factory.Nd4j;

/** One of ND4J's custom operations with its arguments. */
record NamedOp(String name, List<Long> integers, List<Double> reals, List<Boolean> flags) {
    /** ND4J frees an operation's native context only after garbage collection, so each thread reuses its own. */
    private static final ThreadLocal<Map<NamedOp, Prepared>> PREPARED = ThreadLocal.withInitial(HashMap::new);

    private record Prepared(DynamicCustomOp op, OpContext context) {}

    static NamedOp of(String name, long... integers) {
        return new NamedOp(name, LongStream.of(integers).boxed().toList(), List.of(), List.of());
    }

    NamedOp withReals(Double... values) {
        return new NamedOp(name, integers, List.of(values), flags);
    }

    NamedOp withFlags(Boolean... values) {
        return new NamedOp(name, integers, reals, List.of(values));
    }

    void into(INDArray out, INDArray... inputs) {
        Prepared prepared = PREPARED.get().computeIfAbsent(this, NamedOp::prepare);
        OpContext context = prepared.context();
        try {
            context.setInputArrays(inputs);
            context.setOutputArray(0, out);
            Launcher.run(prepared.op(), context);
        } finally {
            context.purge();
        }
    }

    private Prepared prepare() {
        DynamicCustomOp op = DynamicCustomOp.builder(name).build();
        integers.forEach(value -> op.addIArgument(value));
        reals.forEach(value -> op.addTArgument(value));
        flags.forEach(value -> op.addBArgument(value));
        OpContext context = Nd4j.getExecutioner().buildContext();
        context.setIArguments(op.iArgs());
        context.setTArguments(op.tArgs());
        context.setBArguments(op.bArgs());
        // Shapes are known to fit, and checking them costs more than a small operation does.
        context.shapeFunctionOverride(true);
        return new Prepared(op, context);
    }
}
