package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScaleTest {
    private static List<String> labels(Axis axis, double... values) {
        return Scale.of(axis, values, values, 220, Scale.Fit.VERTICAL).ticks().stream()
                .map(Scale.Tick::label)
                .toList();
    }

    @Test
    void ticksAreRoundAndSuitTheData() {
        Axis axis = Axis.of("y");
        assertThat(labels(axis, 2, 3, 4)).containsExactly("2", "3", "4");
        assertThat(labels(axis, 7)).containsExactly("6", "7", "8");
        assertThat(labels(axis, -0.1, 0.3)).containsExactly("−0.1", "0.0", "0.1", "0.2", "0.3");
        assertThat(labels(axis.asPercent(), 0, 1)).containsExactly("0%", "20%", "40%", "60%", "80%", "100%");
        assertThat(labels(axis.asLogarithmic(), 0.01, 1000)).containsExactly("0.01", "0.1", "1", "10", "100", "1,000");
        assertThatThrownBy(() -> labels(axis.asLogarithmic(), 0, 1)).hasMessageContaining("'y' cannot show 0");
    }

    @Test
    void aFixedRangeNeverHidesAValue() {
        assertThat(labels(Axis.of("y").withRange(0, 1), 0.5)).startsWith("0.0").endsWith("1.0");
        assertThat(labels(Axis.of("y").withRange(0, 1), 1.5)).endsWith("1.5");
    }

    @Property(seed = "1", tries = 1000)
    void anyRangeIsCoveredByAFewDistinctTicks(
            @ForAll @IntRange(min = -3000, max = 3000) int start,
            @ForAll @IntRange(max = 3000) int span,
            @ForAll @IntRange(min = -20, max = 20) int exponent,
            @ForAll @IntRange(min = 16, max = 900) int length,
            @ForAll boolean logarithmic,
            @ForAll Scale.Fit fit) {
        double low = (logarithmic ? Math.abs(start) + 1 : start) * Math.pow(10, exponent);
        double[] values = {low, low + span * Math.pow(10, exponent)};
        Scale scale = Scale.of(logarithmic ? Axis.of("").asLogarithmic() : Axis.of(""), values, values, length, fit);
        double slack = 1e-8 * (scale.high() - scale.low());
        assertThat(values[0]).isGreaterThanOrEqualTo(scale.low() - slack);
        assertThat(values[1]).isLessThanOrEqualTo(scale.high() + slack);
        assertThat(scale.ticks()).map(Scale.Tick::label).hasSizeBetween(2, 20).doesNotHaveDuplicates();
    }
}
