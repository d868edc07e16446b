package org.cog4j.cuda;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.cog4j.core.work.Parallel;

/** Our own kernels, each file of which is compiled when it is first needed. */
final class Kernels {
    static final int THREADS = 256;

    private static final int MOST_ARGUMENTS = 128;

    /** A .cu resource, and its macros as in {@code "LANES=4 AXES=3"}. */
    record Source(String file, String macros) {}

    private record Name(Source source, String function) {}

    private final int capability;
    private final Map<Source, CUmod_st> modules = new HashMap<>();
    private final Map<Name, Operation.Routine> routines = new HashMap<>();
    private final LongPointer arguments = Native.words(new long[MOST_ARGUMENTS]);
    private final LongBuffer argumentView = arguments.asBuffer();
    private final LongPointer argumentAddresses = Native.words(LongStream.range(0, MOST_ARGUMENTS)
            .map(i -> arguments.address() + i * Long.BYTES)
            .toArray());

    Kernels(Device device) {
        capability = device.capability();
    }

    /** Starts an operation of at least so many threads. */
    Operation over(long threads, Source source, String function) {
        return inBlocks(Sizes.ceilDiv(threads, THREADS), 1, 1, THREADS, source, function);
    }

    Operation inBlocks(int x, int y, int z, int threads, Source source, String function) {
        return new Operation(routines.computeIfAbsent(new Name(source, function), this::find)).with(x, y, z, threads);
    }

    /** Compiles several sources at once. */
    void prepare(List<Source> sources) {
        List<Source> missing = sources.stream()
                .distinct()
                .filter(source -> !modules.containsKey(source))
                .toList();
        BytePointer[] binaries = new BytePointer[missing.size()];
        Parallel.forEach(binaries.length, i -> binaries[i] = Nvrtc.compile(missing.get(i), capability));
        for (int i = 0; i < binaries.length; i++) {
            CUmod_st module = new CUmod_st();
            Device.check(cudart.cuModuleLoadData(module, binaries[i]));
            modules.put(missing.get(i), module);
        }
    }

    private Operation.Routine find(Name name) {
        prepare(List.of(name.source));
        CUfunc_st function = new CUfunc_st();
        Device.check(cudart.cuModuleGetFunction(function, modules.get(name.source), name.function));
        return (values, stream) -> launch(function, values, stream);
    }

    private void launch(CUfunc_st function, List<Long> values, CUstream_st stream) {
        int[] grid = new int[4];
        Arrays.setAll(grid, i -> values.get(i).intValue());
        for (int i = grid.length; i < values.size(); i++) {
            argumentView.put(i - grid.length, values.get(i));
        }
        Device.check(cudart.cuLaunchKernel(
                function,
                grid[0],
                grid[1],
                grid[2],
                grid[3],
                1,
                1,
                0,
                stream,
                new PointerPointer<>(argumentAddresses),
                (PointerPointer<?>) null));
    }
}
