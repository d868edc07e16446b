package org.cog4j.core.internal.cpu;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.conformance.BackendConformance;
import org.cog4j.core.tensor.Backends;

class CpuBackendTest extends BackendConformance {
    @Override
    protected Backend backend() {
        return Backends.cpu();
    }
}
