package org.cog4j.core.internal.cpu;

import org.slf4j.LoggerFactory;

/** Chooses the kernels, once. The vector ones are loaded by name, since their class needs a module that may be absent. */
final class KernelChoice {
    static final Kernels BEST = choose();

    private KernelChoice() {}

    private static Kernels choose() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return plain(
                    "Start Java with --add-modules jdk.incubator.vector and cog4j runs about three times as fast.");
        }
        // Without HotSpot's optimising compiler, or without fused multiply-add, vectors are far slower than plain
        // loops.
        if (!isHotSpot() || System.getProperty("java.vm.info", "").contains("emulated-client")) {
            return plain(
                    "cog4j is slow without HotSpot's optimising compiler; start Java without -XX:TieredStopAtLevel.");
        }
        Kernels vector = loadVectorKernels();
        return vector.suitsProcessor() ? vector : plain("cog4j uses no vectors, since this processor lacks AVX2.");
    }

    static boolean isHotSpot() {
        return System.getProperty("java.vm.info", "").contains("mixed mode");
    }

    private static Kernels plain(String reason) {
        LoggerFactory.getLogger(KernelChoice.class).info(reason);
        return new PlainKernels();
    }

    private static Kernels loadVectorKernels() {
        try {
            return Class.forName("org.cog4j.core.internal.cpu.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernels are missing from cog4j-core", e);
        }
    }
}
