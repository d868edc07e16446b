package org.cog4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvTableTest {
    @TempDir
    Path folder;

    @Test
    void keepsTextAsTextAndNumbersExact() {
        Path file = folder.resolve("scores.csv");
        CsvTable.write(
                file,
                List.of("@who", "score"),
                List.of(List.of("=SUM(A1)", -0.1), List.of("Zoë;=1", 1 / 3.0), List.of("-5", 7)));
        assertThat(file)
                .content(StandardCharsets.UTF_8)
                .isEqualTo("'@who,score\n'=SUM(A1),-0.1\n\"Zoë;=1\",0.3333333333333333\n-5,7\n");
    }

    @Test
    void leavesNothingWhenARowDoesNotFit() {
        assertThatThrownBy(() -> CsvTable.write(folder.resolve("a.csv"), List.of("a", "b"), List.of(List.of(1))))
                .hasMessageContaining("does not fit");
        assertThat(folder).isEmptyDirectory();
    }
}
