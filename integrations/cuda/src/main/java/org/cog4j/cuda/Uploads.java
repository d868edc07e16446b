package org.cog4j.cuda;

import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;
import org.cog4j.core.work.Parallel;

/**
 * Carries the data and scalars of each sequence to the device on a stream of their own, while earlier sequences run.
 * Sequences take a few trays in turn, and the host waits for a free one, which bounds how far it runs ahead.
 */
final class Uploads {
    /** Larger arrays go in pieces, so that one crosses the bus while the next is copied to pinned memory. */
    static final int LARGEST_PIECE = 2 << 20;

    private static final int TRAY_SIZE = 16 << 20;
    private static final int TRAYS = 3;
    private static final int FLOATS_PER_THREAD = 128 << 10;

    private record Tray(FloatPointer host, FloatBuffer view, Region device, CUevent_st emptied) {}

    private final CUstream_st stream = Device.newStream();
    private final CUevent_st arrived = Device.newEvent();
    private final Deque<Tray> trays = new ArrayDeque<>();
    private int used;
    private int sent;

    Uploads() {
        for (int i = 0; i < TRAYS; i++) {
            FloatPointer host = Native.pinned(TRAY_SIZE);
            long[] address = new long[1];
            Device.check(cudart.cuMemAlloc(address, (long) TRAY_SIZE * Float.BYTES));
            trays.add(new Tray(host, host.asBuffer(), new Region(address[0], TRAY_SIZE, null), Device.newEvent()));
        }
    }

    boolean hasRoom(int count) {
        return used + count <= TRAY_SIZE;
    }

    /** Returns where the values will be during the next delivery. */
    Region add(float[] values, int from, int count) {
        Tray tray = trays.element();
        int start = used;
        if (start == 0) {
            Device.check(cudart.cuEventSynchronize(tray.emptied));
        }
        Parallel.forEach(Sizes.ceilDiv(count, FLOATS_PER_THREAD), part -> {
            int offset = part * FLOATS_PER_THREAD;
            tray.view.put(start + offset, values, from + offset, Math.min(FLOATS_PER_THREAD, count - offset));
        });
        used += (int) Region.aligned(count);
        if (used - sent >= FLOATS_PER_THREAD) {
            send(tray);
        }
        return tray.device.part(start, count);
    }

    /** Makes what was added visible to the work that {@code launch} puts on the {@code consumer} stream. */
    void deliver(CUstream_st consumer, Runnable launch) {
        if (used == 0) {
            launch.run();
            return;
        }
        Tray tray = trays.remove();
        trays.add(tray);
        send(tray);
        used = 0;
        sent = 0;
        Device.check(cudart.cuEventRecord(arrived, stream));
        Device.check(cudart.cuStreamWaitEvent(consumer, arrived, 0));
        launch.run();
        Device.check(cudart.cuEventRecord(tray.emptied, consumer));
    }

    private void send(Tray tray) {
        if (sent < used) {
            Region target = tray.device.part(sent, used - sent);
            Pointer source = Native.at(tray.host.address() + (long) sent * Float.BYTES);
            Device.check(cudart.cuMemcpyHtoDAsync(target.address(), source, target.bytes(), stream));
            sent = used;
        }
    }
}
