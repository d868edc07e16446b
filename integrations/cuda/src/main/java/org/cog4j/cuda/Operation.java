package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.cog4j.core.backend.Window;

/** One call of a kernel or a library, not yet made, and the memory that it touches. */
final class Operation {
    /** Equal routines do the same with the same arguments. */
    interface Routine {
        void launch(List<Long> arguments, CUstream_st stream);
    }

    /** All that decides what an operation does. It keeps no buffer alive. */
    record Call(Routine routine, List<Long> arguments) {
        void launch(CUstream_st stream) {
            routine.launch(arguments, stream);
        }
    }

    final Call call;
    private final List<Region> inputs = new ArrayList<>();
    private final List<Region> outputs = new ArrayList<>();

    Operation(Routine routine) {
        call = new Call(routine, new ArrayList<>());
    }

    /** Appends the addresses of regions that are only read. */
    Operation in(Region... regions) {
        return append(regions, inputs);
    }

    /** Appends the addresses of regions that are written. */
    Operation out(Region... regions) {
        return append(regions, outputs);
    }

    /** Appends numbers, none negative, that a kernel may take as {@code int} or as {@code Length}. */
    Operation with(int... numbers) {
        for (int number : numbers) {
            int shift = Integer.SIZE - Integer.numberOfLeadingZeros(number - 1);
            long multiplier = number == 0 ? 0 : ((1L << (31 + shift)) + number - 1) / number;
            call.arguments().add(multiplier << Integer.SIZE | number);
        }
        return this;
    }

    Operation with(boolean flag) {
        return with(flag ? 1 : 0);
    }

    Operation with(Window w) {
        return with(w.batch(), w.height(), w.width(), w.channels(), w.size(), w.stride(), w.padding())
                .with(w.outputHeight(), w.outputWidth());
    }

    /** Says whether the order of the two matters. */
    boolean conflictsWith(Operation other) {
        return overlap(outputs, other.outputs) || overlap(outputs, other.inputs) || overlap(inputs, other.outputs);
    }

    private Operation append(Region[] regions, List<Region> touched) {
        for (Region region : regions) {
            call.arguments().add(region.address());
            touched.add(region);
        }
        return this;
    }

    private static boolean overlap(List<Region> some, List<Region> others) {
        for (Region one : some) {
            for (Region other : others) {
                if (one.overlaps(other)) {
                    return true;
                }
            }
        }
        return false;
    }
}
