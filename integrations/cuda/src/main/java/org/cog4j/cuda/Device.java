package org.cog4j.cuda;

import java.nio.charset.StandardCharsets;
import org.bytedeco.cuda.cudart.CUctx_st;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.cog4j.core.io.InvalidInputException;

/** The first card that {@code CUDA_VISIBLE_DEVICES} leaves visible, and the driver's plainest calls. */
final class Device {
    private static final int OLDEST_CUDA = 13_000;
    private static final int OLDEST_CAPABILITY = 75;

    private final int number;
    private final CUctx_st context = new CUctx_st();
    private final int processors;

    Device() {
        int[] value = new int[1];
        int status = cudart.cuInit(0);
        if (status != cudart.CUDA_SUCCESS) {
            throw new InvalidInputException("the cuda backend found no usable GPU (" + describe(status)
                    + "); check CUDA_VISIBLE_DEVICES, " + Libraries.INSTALL_DRIVER);
        }
        check(cudart.cuDriverGetVersion(value));
        if (value[0] < OLDEST_CUDA) {
            throw new InvalidInputException("the cuda backend needs a driver for CUDA 13, but this one is for CUDA "
                    + value[0] / 1000 + "; " + Libraries.INSTALL_DRIVER);
        }
        check(cudart.cuDeviceGet(value, 0));
        number = value[0];
        if (capability() < OLDEST_CAPABILITY) {
            throw new InvalidInputException("the " + name() + " is too old for CUDA 13, which needs compute"
                    + " capability 7.5 or later; use the nd4j or the cpu backend");
        }
        processors = attribute(cudart.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
        check(cudart.cuDevicePrimaryCtxRetain(context, number));
        bind();
    }

    /** Must precede a thread's other calls. */
    void bind() {
        check(cudart.cuCtxSetCurrent(context));
    }

    String name() {
        BytePointer name = Native.bytes(256);
        check(cudart.cuDeviceGetName(name, 255, number));
        return name.getString(StandardCharsets.UTF_8).replace("\0", "");
    }

    /** Returns the compute capability times ten. */
    int capability() {
        return 10 * attribute(cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
                + attribute(cudart.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    }

    int processors() {
        return processors;
    }

    record Bytes(long free, long total) {}

    static Bytes memory() {
        SizeTPointer free = Native.size();
        SizeTPointer total = Native.size();
        check(cudart.cuMemGetInfo(free, total));
        return new Bytes(free.get(), total.get());
    }

    static CUstream_st newStream() {
        CUstream_st stream = new CUstream_st();
        check(cudart.cuStreamCreate(stream, cudart.CU_STREAM_NON_BLOCKING));
        return stream;
    }

    /** Returns an event that has happened, until it is recorded. */
    static CUevent_st newEvent() {
        return newEvent(cudart.CU_EVENT_DISABLE_TIMING);
    }

    static CUevent_st newEvent(int flags) {
        CUevent_st event = new CUevent_st();
        check(cudart.cuEventCreate(event, flags));
        return event;
    }

    static void check(int status) {
        if (status == cudart.CUDA_ERROR_OUT_OF_MEMORY) {
            throw outOfMemory("");
        }
        if (status != cudart.CUDA_SUCCESS) {
            throw new IllegalStateException("CUDA failed: " + describe(status));
        }
    }

    static InvalidInputException outOfMemory(String details) {
        return new InvalidInputException("the GPU is out of memory" + details + "; use smaller batches, make each"
                + " batch's tensors in a Scope, stop other programs that nvidia-smi lists, or use the cpu backend");
    }

    private static String describe(int status) {
        BytePointer text = new BytePointer((Pointer) null);
        return cudart.cuGetErrorString(status, text) == cudart.CUDA_SUCCESS ? text.getString() : "error " + status;
    }

    private int attribute(int which) {
        int[] value = new int[1];
        check(cudart.cuDeviceGetAttribute(value, which, number));
        return value[0];
    }
}
