package org.cog4j.core.internal.cpu;

import org.slf4j.LoggerFactory;

/** Chooses the kernels, once. The vector ones are loaded by name, since their class needs a module that may be absent. */
final class KernelChoice {
    static final Kernels BEST = choose();

    private KernelChoice() {}

    private static Kernels choose() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            LoggerFactory.getLogger(KernelChoice.class)
                    .info(
                            "Start Java with --add-modules jdk.incubator.vector and cog4j runs about three times as fast.");
            return new PlainKernels();
        }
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
