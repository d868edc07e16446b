package org.cog4j.nd4j;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.conformance.BackendConformance;
import org.cog4j.core.tensor.Backends;

class Nd4jConformanceTest extends BackendConformance {
    @Override
    protected Backend backend() {
        return Backends.named("nd4j");
    }
}
