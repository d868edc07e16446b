package org.cog4j.core.conformance;

import org.cog4j.core.backend.Backend;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Runs each test in a scope on the backend under test. */
abstract class OnBackend {
    private Scope scope;
    private int draws;

    abstract Backend backend();

    @BeforeEach
    void openScope() {
        scope = Scope.on(backend());
    }

    @AfterEach
    void closeScope() {
        if (scope != null) {
            scope.close();
        }
    }

    Seed seed() {
        return Seed.of(7).derive(draws++);
    }

    Tensor random(int... shape) {
        return Tensor.normal(seed(), shape);
    }

    static Tensor vector(float... values) {
        return Tensor.of(values, values.length);
    }
}
