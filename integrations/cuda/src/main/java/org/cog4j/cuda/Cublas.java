package org.cog4j.cuda;

import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.cuda.cublas.cublasContext;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cublas;
import org.bytedeco.javacpp.FloatPointer;
import org.cog4j.core.backend.Product;

/** Records matrix products. */
final class Cublas {
    private static final int WORKSPACE_SIZE = 2 << 20;

    private final Recorder recorder;
    private final cublasContext handle = new cublasContext();

    /** One for each way of transposing, so that the two gradients of a product can run side by side. */
    private final List<DeviceBuffer> workspaces;

    private final FloatPointer one = Native.scalar(1);
    private final FloatPointer zero = Native.scalar(0);

    Cublas(Gpu gpu) {
        recorder = gpu.recorder;
        workspaces = Stream.generate(() -> gpu.memory.allocate(WORKSPACE_SIZE))
                .limit(3)
                .toList();
        check(cublas.cublasCreate_v2(handle));
        check(cublas.cublasSetMathMode(
                handle,
                gpu.precision == Precision.TF32 ? cublas.CUBLAS_TF32_TENSOR_OP_MATH : cublas.CUBLAS_DEFAULT_MATH));
    }

    void multiply(Product product, Region left, Region right, Region out) {
        Region workspace =
                DeviceBuffer.reading(workspaces.get(product.leftTransposed() ? 2 : product.rightTransposed() ? 1 : 0));
        recorder.add(
                new Operation(new Multiplication(this, product)).in(left, right).out(out, workspace));
    }

    private record Multiplication(Cublas library, Product p) implements Operation.Routine {
        /** cuBLAS is column-major, so it computes the transpose, rightᵀ · leftᵀ. */
        @Override
        public void launch(List<Long> arguments, CUstream_st stream) {
            check(cublas.cublasSetStream_v2(library.handle, stream));
            check(cublas.cublasSetWorkspace_v2(
                    library.handle, Native.at(arguments.get(3)), (long) WORKSPACE_SIZE * Float.BYTES));
            check(cublas.cublasSgemmStridedBatched(
                    library.handle,
                    p.rightTransposed() ? cublas.CUBLAS_OP_T : cublas.CUBLAS_OP_N,
                    p.leftTransposed() ? cublas.CUBLAS_OP_T : cublas.CUBLAS_OP_N,
                    p.columns(),
                    p.rows(),
                    p.depth(),
                    library.one,
                    Native.at(arguments.get(1)),
                    p.rightTransposed() ? p.depth() : p.columns(),
                    (long) p.depth() * p.columns(),
                    Native.at(arguments.get(0)),
                    p.leftTransposed() ? p.rows() : p.depth(),
                    (long) p.rows() * p.depth(),
                    library.zero,
                    Native.at(arguments.get(2)),
                    p.columns(),
                    (long) p.rows() * p.columns(),
                    p.batch()));
        }
    }

    private static void check(int status) {
        if (status == cublas.CUBLAS_STATUS_ALLOC_FAILED) {
            throw Device.outOfMemory("");
        }
        if (status != cublas.CUBLAS_STATUS_SUCCESS) {
            throw new IllegalStateException(
                    "cuBLAS failed: " + cublas.cublasGetStatusString(status).getString());
        }
    }
}
