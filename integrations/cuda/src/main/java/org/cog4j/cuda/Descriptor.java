package org.cog4j.cuda;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudnn.cudnnBackendDescriptor_t;
import org.bytedeco.cuda.global.cudnn;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.LongPointer;

/** An object of cuDNN's graph API, which is described attribute by attribute and then finalised. */
final class Descriptor implements AutoCloseable {
    final cudnnBackendDescriptor_t pointer = new cudnnBackendDescriptor_t();

    Descriptor(int type) {
        check(cudnn.cudnnBackendCreateDescriptor(type, pointer));
    }

    /** Sets numbers or addresses. A single value of a narrower type is read from the low bytes. */
    Descriptor set(int attribute, int type, long... values) {
        check(cudnn.cudnnBackendSetAttribute(pointer, attribute, type, values.length, Native.words(values)));
        return this;
    }

    Descriptor set(int attribute, Descriptor... others) {
        return set(attribute, cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR, addresses(List.of(others)));
    }

    Descriptor setLongs(int attribute, long... values) {
        return set(attribute, cudnn.CUDNN_TYPE_INT64, values);
    }

    Descriptor setFloat(int attribute, float value) {
        return set(attribute, cudnn.CUDNN_TYPE_FLOAT, Float.floatToIntBits(value));
    }

    Descriptor finish() {
        check(cudnn.cudnnBackendFinalize(pointer));
        return this;
    }

    /** Finalises, and says whether cuDNN supports what was described. */
    boolean tryFinish() {
        return cudnn.cudnnBackendFinalize(pointer) == cudnn.CUDNN_STATUS_SUCCESS;
    }

    long getLong(int attribute) {
        LongPointer value = Native.words(0);
        check(cudnn.cudnnBackendGetAttribute(pointer, attribute, cudnn.CUDNN_TYPE_INT64, 1, new long[1], value));
        return value.get();
    }

    Set<Integer> getNotes(int attribute, int type) {
        int most = 32;
        long[] count = new long[1];
        BytePointer notes = Native.bytes((long) most * Integer.BYTES);
        check(cudnn.cudnnBackendGetAttribute(pointer, attribute, type, most, count, notes));
        return LongStream.range(0, count[0])
                .mapToObj(i -> notes.getInt(i * Integer.BYTES))
                .collect(Collectors.toSet());
    }

    /** Returns at most {@code most} descriptors, or none if cuDNN has none to offer. */
    List<Descriptor> getDescriptors(int attribute, int type, int most) {
        List<Descriptor> all =
                Stream.generate(() -> new Descriptor(type)).limit(most).toList();
        long[] count = {most};
        int status = cudnn.cudnnBackendGetAttribute(
                pointer, attribute, cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR, most, count, Native.words(addresses(all)));
        int found = status == cudnn.CUDNN_STATUS_SUCCESS ? (int) Math.min(most, count[0]) : 0;
        all.subList(found, most).forEach(Descriptor::close);
        return all.subList(0, found);
    }

    @Override
    public void close() {
        check(cudnn.cudnnBackendDestroyDescriptor(pointer));
    }

    static void check(int status) {
        if (status == cudnn.CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED) {
            throw Device.outOfMemory("");
        }
        if (status != cudnn.CUDNN_STATUS_SUCCESS) {
            throw new IllegalStateException(
                    "cuDNN failed: " + cudnn.cudnnGetErrorString(status).getString());
        }
    }

    private static long[] addresses(List<Descriptor> descriptors) {
        return descriptors.stream()
                .mapToLong(descriptor -> descriptor.pointer.address())
                .toArray();
    }
}
