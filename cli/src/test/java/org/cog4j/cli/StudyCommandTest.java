package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The studies themselves are tested in their own module, at a smaller size than any command offers. */
class StudyCommandTest {
    private static final String MODEL = "../models/src/test/resources/resnets/basic";

    @TempDir
    Path folder;

    @Test
    void badSettingsAreRefusedBeforeAnythingIsWritten() throws IOException {
        Path out = folder.resolve("out");
        Run.cog4j("study", "towers", "--scale", "huge", "--out", out).assertRefused("huge", "quick, standard, paper");
        Run.cog4j("study", "towers", "--model", MODEL, "--data", folder, "--out", out)
                .assertRefused("no folder tower-photos");
        assertThat(out).doesNotExist();
        Run.cog4j("demo", "--out", Files.createFile(out)).assertRefused("is not a folder");
    }
}
