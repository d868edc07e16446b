package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Memory that an operation needs only while it runs. It is dealt out around a ring, so that neighbouring operations can
 * run side by side, and from the start in each step, so that a repeated step gets the same addresses.
 */
final class Scratch {
    private static final int LEAST_SIZE = 32 << 20;

    private final Memory memory;
    private final Recorder recorder;
    private @Nullable DeviceBuffer ring;
    private long used;
    private long step;

    Scratch(Memory memory, Recorder recorder) {
        this.memory = memory;
        this.recorder = recorder;
    }

    /** Returns a region of each size. Regions from separate calls may overlap. */
    List<Region> take(long... sizes) {
        long total = Arrays.stream(sizes).map(Region::aligned).sum();
        if (total > Integer.MAX_VALUE) {
            throw Device.outOfMemory(": one operation would need more than 8 GB to work in");
        }
        if (ring == null || ring.size() < total) {
            release();
            ring = memory.allocate((int) Math.max(LEAST_SIZE, total));
        }
        if (step != recorder.launches() || used + total > ring.size()) {
            step = recorder.launches();
            used = 0;
        }
        List<Region> regions = new ArrayList<>();
        for (long size : sizes) {
            regions.add(DeviceBuffer.reading(ring).part(used, size));
            used += Region.aligned(size);
        }
        return regions;
    }

    void release() {
        if (ring != null) {
            memory.free(ring);
            ring = null;
        }
    }
}
