package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a longer search, set {@code -Dfuzz.trials}. */
class FuzzTest {
    private static final int TRIALS = Integer.getInteger("fuzz.trials", 20);

    @ParameterizedTest
    @MethodSource("org.cog4j.cli.Specimen#all")
    void aDamagedFileIsReadOrRefusedInOneLine(Specimen specimen, @TempDir Path folder) {
        Path file = specimen.placeIn(folder);
        specimen.reader().accept(file);
        byte[] sound = Specimen.read(file);
        Damage damage = new Damage(specimen.name().hashCode());
        int refused = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Specimen.write(file, damage.to(sound));
            Throwable refusal = catchThrowable(() -> specimen.reader().accept(file));
            if (refusal != null) {
                assertThat(refusal).as("trial " + trial + " of " + specimen).isInstanceOf(InvalidInputException.class);
                assertThat(refusal.getMessage()).contains(folder.toString()).doesNotContainPattern("\\p{Cc}");
                refused++;
            }
        }
        assertThat(refused).as("refusals of " + specimen).isPositive();
    }
}
