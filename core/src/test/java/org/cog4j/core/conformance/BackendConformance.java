package org.cog4j.core.conformance;

import org.cog4j.core.backend.Backend;
import org.junit.jupiter.api.Nested;

/** What every backend must do. A backend's own test extends this class. */
public abstract class BackendConformance {
    protected abstract Backend backend();

    @Nested
    class Values extends ValueChecks {
        @Override
        Backend backend() {
            return BackendConformance.this.backend();
        }
    }

    @Nested
    class Windows extends WindowChecks {
        @Override
        Backend backend() {
            return BackendConformance.this.backend();
        }
    }

    @Nested
    class Transformers extends TransformerChecks {
        @Override
        Backend backend() {
            return BackendConformance.this.backend();
        }
    }

    @Nested
    class Splats extends SplatChecks {
        @Override
        Backend backend() {
            return BackendConformance.this.backend();
        }
    }

    @Nested
    class Derivatives extends GradientChecks {
        @Override
        Backend backend() {
            return BackendConformance.this.backend();
        }
    }

    @Nested
    class Training extends TrainingChecks {
        @Override
        Backend backend() {
            return BackendConformance.this.backend();
        }
    }
}
