package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import picocli.CommandLine;

/** One run of the command inside the test's process. */
record Run(int status, String out, String err) {
    static Run cog4j(Object... args) {
        return of(Main.commandLine(words(args)), args);
    }

    static Run of(CommandLine commands, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status =
                Main.run(commands, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), words(args));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    private static String[] words(Object... args) {
        return Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    }

    /** Returns the one JSON object that a successful run printed. */
    JsonNode json() {
        assertThat(status).as(err).isZero();
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError(out, e);
        }
    }

    /** Asserts exit status 2, no output, and one line that holds all the words. */
    void assertRefused(String... words) {
        assertThat(status).as(out + err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(words);
    }
}
