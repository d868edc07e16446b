package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;
import org.cog4j.core.work.Progress;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Command;

class MainTest {
    @Command(name = "probe")
    static final class Probe extends Subcommand {
        private final Supplier<Output> work;

        Probe(Supplier<Output> work) {
            this.work = work;
        }

        @Override
        Output run(Progress progress) {
            progress.update("Probing", 1, 1);
            return work.get();
        }
    }

    private static Run run(Supplier<Output> work, Object... args) {
        return Run.of(Main.commandLine().addSubcommand(new Probe(work)), args);
    }

    private static Output greeting() {
        return new Output().field("labels", List.of("猫")).field("ceiling", null).line("Grüße");
    }

    @Test
    void printsTextOrOneJsonObject() {
        assertThat(run(MainTest::greeting, "probe")).isEqualTo(new Run(0, "Grüße\n", ""));
        assertThat(run(MainTest::greeting, "probe", "--json").json())
                .hasToString("{\"labels\":[\"猫\"],\"ceiling\":null}");
    }

    @Test
    void badInputGivesOneMessage() {
        Supplier<Output> failing = () -> {
            throw new InvalidInputException("a.csv: line 3 is short");
        };
        run(failing, "probe", "--json").assertRefused("cog4j: a.csv: line 3 is short");
    }

    @Test
    void badUsageGivesOneMessage() {
        run(MainTest::greeting, "probe", "--colour").assertRefused("--colour", "cog4j probe --help");
        run(MainTest::greeting, "probe", "--threads", "many").assertRefused("--threads", "many");
        run(MainTest::greeting, "probe", "--threads", "0").assertRefused("threads", "at least 1");
        Run.cog4j("fly").assertRefused("fly");
    }

    @Test
    void runningOutOfMemorySaysWhatToDo() {
        Supplier<Output> greedy = () -> {
            throw new OutOfMemoryError();
        };
        Run run = run(greedy, "probe");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("out of memory", "JAVA_OPTS=-Xmx");
    }

    @Test
    void everyCommandHasHelpWithAnExample() {
        CommandLine whole =
                Main.commandLine(Main.commandLine().getSubcommands().keySet().toArray(String[]::new));
        assertThat(Run.cog4j("--help").out())
                .contains("Example:")
                .isEqualTo(Run.of(whole, "--help").out());
        assertHelpWithExamples(whole, "");
    }

    private static void assertHelpWithExamples(CommandLine parent, String path) {
        parent.getSubcommands().forEach((name, command) -> {
            String help =
                    Run.cog4j((Object[]) (path + name + " --help").split(" ")).out();
            assertThat(help).contains("Example:\n  cog4j " + path + name);
            if (command.getSubcommands().isEmpty()) {
                assertThat(help).contains("--json");
            }
            assertHelpWithExamples(command, path + name + " ");
        });
    }

    @Test
    void withoutACommandShowsTheUsageAndFails() {
        Run run = Run.cog4j();
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Usage: cog4j");
    }

    @Test
    void showsTheVersion() {
        assertThat(Run.cog4j("--version").out()).contains(Library.version());
    }
}
