package org.cog4j.core.internal.cpu;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Multiplies and adds in one instruction where there is one. Elsewhere {@link Math#fma} is a thousand times slower. */
final class Fma {
    private static final boolean IN_HARDWARE =
            ModuleLayer.boot().findModule("jdk.management").isPresent()
                    && KernelChoice.isHotSpot()
                    && Boolean.parseBoolean(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                            .getVMOption("UseFMA")
                            .getValue());

    private Fma() {}

    static float fma(float a, float b, float c) {
        return IN_HARDWARE ? Math.fma(a, b, c) : a * b + c;
    }
}
