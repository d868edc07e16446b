package org.cog4j.cuda;

import java.nio.FloatBuffer;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.FloatPointer;

/** Copies results to the host through pinned memory. It has a lock of its own, so that others record meanwhile. */
final class Downloads {
    private static final int PIECE = 2 << 20;

    private final CUstream_st stream = Device.newStream();
    private final FloatPointer pinned = Native.pinned(PIECE);
    private final FloatBuffer view = pinned.asBuffer();

    synchronized void copy(Region source, CUevent_st ready, float[] values) {
        Device.check(cudart.cuStreamWaitEvent(stream, ready, 0));
        for (long from = 0; from < values.length; from += PIECE) {
            Region piece = source.part(from, Math.min(PIECE, values.length - from));
            Device.check(cudart.cuMemcpyDtoHAsync(pinned, piece.address(), piece.bytes(), stream));
            Device.check(cudart.cuStreamSynchronize(stream));
            view.get(0, values, (int) from, (int) piece.size());
        }
    }
}
