package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private final PrintStream err = new PrintStream(shown, true, UTF_8);

    @Test
    void aLogGetsALineEveryTenSecondsAndOneAtTheEnd() {
        AtomicLong seconds = new AtomicLong();
        ProgressLines lines = new ProgressLines(err, () -> seconds.get() * 1_000_000_000);
        lines.update("Short", 1, 1);
        for (int done = 1; done <= 25; done++) {
            seconds.incrementAndGet();
            lines.update("Long", done, 25);
        }
        assertThat(shown.toString(UTF_8).lines()).containsExactly("Long: 10 of 25", "Long: 20 of 25", "Long: 25 of 25");
    }

    @Test
    void aTerminalGetsABarPerTaskAndEndsItsLine() {
        try (ProgressBars bars = new ProgressBars(err)) {
            bars.update("First", 1, 4);
            bars.update("First", 4, 4);
            bars.update("Abandoned", 1, 2);
        }
        assertThat(shown.toString(UTF_8))
                .contains("First 100%", "Abandoned  50%")
                .endsWith("\n");
    }
}
