package org.cog4j.cuda;

import static org.cog4j.cuda.DeviceBuffer.reading;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.cudnn.cudnnContext;
import org.bytedeco.cuda.global.cudnn;
import org.cog4j.core.backend.Epilogue;

/** Convolutions by the engines that cuDNN suggests, with the epilogue fused and without. */
final class Cudnn {
    private static final int SUGGESTIONS = 40;
    private static final int MOST_PLANS = 10;
    private static final long LARGEST_WORKSPACE_BYTES = 1L << 30;

    /** These engines would round more than was asked for, or give other results from run to run. */
    private static final Set<Integer> UNWANTED = Set.of(
            cudnn.CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS,
            cudnn.CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION,
            cudnn.CUDNN_NUMERICAL_NOTE_FFT,
            cudnn.CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC);

    private final Gpu gpu;
    private final Elements elements;
    private final cudnnContext handle = new cudnnContext();

    Cudnn(Gpu gpu) {
        this.gpu = gpu;
        elements = new Elements(gpu);
    }

    List<Convolution.Method> methods(Convolution c) {
        if (handle.isNull()) {
            Descriptor.check(cudnn.cudnnCreate(handle));
        }
        return (c.hasEpilogue() ? Stream.of(true, false) : Stream.of(false))
                .flatMap(fused -> plans(c, fused).stream().map(plan -> method(c, plan, fused)))
                .toList();
    }

    private List<Descriptor> plans(Convolution c, boolean fused) {
        Descriptor graph = new Descriptor(cudnn.CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)
                .set(
                        cudnn.CUDNN_ATTR_OPERATIONGRAPH_OPS,
                        new CudnnGraph(c).operations(fused).toArray(Descriptor[]::new))
                .set(cudnn.CUDNN_ATTR_OPERATIONGRAPH_HANDLE, cudnn.CUDNN_TYPE_HANDLE, handle.address());
        if (!graph.tryFinish()) {
            return List.of();
        }
        Descriptor heuristics = new Descriptor(cudnn.CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)
                .set(cudnn.CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
                .set(cudnn.CUDNN_ATTR_ENGINEHEUR_MODE, cudnn.CUDNN_TYPE_HEUR_MODE, cudnn.CUDNN_HEUR_MODE_A);
        if (!heuristics.tryFinish()) {
            return List.of();
        }
        return heuristics
                .getDescriptors(
                        cudnn.CUDNN_ATTR_ENGINEHEUR_RESULTS, cudnn.CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, SUGGESTIONS)
                .stream()
                .filter(this::isWanted)
                .map(configuration -> new Descriptor(cudnn.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)
                        .set(cudnn.CUDNN_ATTR_EXECUTION_PLAN_HANDLE, cudnn.CUDNN_TYPE_HANDLE, handle.address())
                        .set(cudnn.CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration))
                .filter(plan -> plan.tryFinish() && workspaceBytes(plan) <= LARGEST_WORKSPACE_BYTES)
                .limit(MOST_PLANS)
                .toList();
    }

    private boolean isWanted(Descriptor configuration) {
        return configuration
                .getDescriptors(cudnn.CUDNN_ATTR_ENGINECFG_ENGINE, cudnn.CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1)
                .stream()
                .anyMatch(engine -> {
                    Set<Integer> numerical =
                            engine.getNotes(cudnn.CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, cudnn.CUDNN_TYPE_NUMERICAL_NOTE);
                    Set<Integer> behaviour =
                            engine.getNotes(cudnn.CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, cudnn.CUDNN_TYPE_BEHAVIOR_NOTE);
                    // Compiling a candidate would take about a second.
                    return !behaviour.contains(cudnn.CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION)
                            && Collections.disjoint(numerical, UNWANTED)
                            && (gpu.precision == Precision.TF32
                                    || !numerical.contains(cudnn.CUDNN_NUMERICAL_NOTE_TENSOR_CORE));
                });
    }

    private Convolution.Method method(Convolution c, Descriptor plan, boolean fused) {
        long workspaceSize = Sizes.ceilDiv(workspaceBytes(plan), Float.BYTES);
        Operation.Routine routine = (arguments, stream) -> execute(plan, arguments, stream);
        return new Convolution.Method(fused ? "cuDNN fused" : "cuDNN", operands -> {
            boolean toWeights = c.pass() == Convolution.Pass.WEIGHT_GRADIENT;
            Region result = c.result(operands);
            List<Region> scratch = gpu.scratch.take(workspaceSize, toWeights ? result.size() : 0);
            Region weights = toWeights ? scratch.get(1) : filtersFirst(c, (DeviceBuffer) operands.weights());
            Operation operation = new Operation(routine).out(scratch.get(0));
            switch (c.pass()) {
                case FORWARD -> operation.in(reading(operands.input()), weights).out(result);
                case INPUT_GRADIENT -> operation.out(result).in(weights, reading(operands.output()));
                case WEIGHT_GRADIENT ->
                    operation.in(reading(operands.input())).out(weights).in(reading(operands.output()));
            }
            Epilogue epilogue = fused ? operands.epilogue() : Epilogue.NONE;
            gpu.recorder.add(operation.in(reading(epilogue.residual()), reading(epilogue.bias())));
            if (toWeights) {
                elements.transpose(weights, c.filters(), c.patchSize(), result);
            } else if (c.hasEpilogue() && !fused) {
                elements.finish(result, operands.epilogue(), c.filters(), result);
            }
        });
    }

    private Region filtersFirst(Convolution c, DeviceBuffer weights) {
        return weights.as(
                DeviceBuffer.Form.FILTERS_FIRST,
                weights.size(),
                c.filters(),
                gpu.memory,
                out -> elements.transpose(reading(weights), c.patchSize(), c.filters(), out));
    }

    /** The arguments are the workspace and then the tensors by identifier, with 0 for those that are absent. */
    private void execute(Descriptor plan, List<Long> arguments, CUstream_st stream) {
        long[] identifiers = LongStream.range(1, arguments.size())
                .filter(i -> arguments.get((int) i) != 0)
                .toArray();
        long[] addresses =
                Arrays.stream(identifiers).map(i -> arguments.get((int) i)).toArray();
        try (Descriptor pack = new Descriptor(cudnn.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)) {
            pack.setLongs(cudnn.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, identifiers)
                    .set(cudnn.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, cudnn.CUDNN_TYPE_VOID_PTR, addresses)
                    .set(cudnn.CUDNN_ATTR_VARIANT_PACK_WORKSPACE, cudnn.CUDNN_TYPE_VOID_PTR, arguments.get(0))
                    .finish();
            Descriptor.check(cudnn.cudnnSetStream(handle, stream));
            Descriptor.check(cudnn.cudnnBackendExecute(handle, plan.pointer, pack.pointer));
        }
    }

    private static long workspaceBytes(Descriptor plan) {
        return plan.getLong(cudnn.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE);
    }
}
