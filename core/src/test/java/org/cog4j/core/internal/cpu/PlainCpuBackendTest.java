package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.conformance.BackendConformance;

class PlainCpuBackendTest extends BackendConformance {
    private static final Backend PLAIN = new CpuBackend(new PlainKernels());

    @Override
    protected Backend backend() {
        return PLAIN;
    }
}
