package org.cog4j.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class RequireTest {
    @Test
    void theLimitsThemselvesPass() {
        assertThat(Require.within("n", 1, 1, 5)).isEqualTo(1);
        assertThat(Require.within("n", 5, 1, 5)).isEqualTo(5);
        assertThat(Require.within("x", 0.1, 0.1, 4)).isEqualTo(0.1);
        assertThat(Require.atLeast("n", 2, 2)).isEqualTo(2);
        assertThat(Require.positive("x", Double.MIN_VALUE)).isEqualTo(Double.MIN_VALUE);
        assertThat(Require.fraction("x", 0)).isZero();
    }

    @Test
    void aRefusalNamesTheSettingTheRuleAndTheValue() {
        assertRefused(() -> Require.within("n", 20_000_000, 1, 10_000_000), "n must be 1 to 10000000, not 20000000");
        assertRefused(() -> Require.within("x", Double.NaN, 0.1, 4), "x must be 0.1 to 4, not NaN");
        assertRefused(() -> Require.atLeast("n", 1, 2), "n must be at least 2, not 1");
        assertRefused(() -> Require.positive("n", 0), "n must be positive, not 0");
        assertRefused(() -> Require.positive("x", Double.POSITIVE_INFINITY), "x must be positive, not Infinity");
        assertRefused(() -> Require.fraction("x", 1), "x must be at least 0 and below 1, not 1");
    }

    private static void assertRefused(ThrowingCallable check, String message) {
        assertThatThrownBy(check).isInstanceOf(InvalidInputException.class).hasMessage(message);
    }
}
