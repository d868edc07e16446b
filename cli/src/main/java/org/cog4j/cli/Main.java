package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;
import org.cog4j.models.opple.CollapseException;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code cog4j} command. Its exit status is 0 on success, 2 for bad input and 1 for any other failure. */
@Command(
        name = "cog4j",
        description = "Does this model see the way people do?",
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExample:",
            "  cog4j compare --images stimuli --model timm/resnet18.a1_in1k \\",
            "      --data people.mat --out results"
        })
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            CompareCommand.class,
            FeaturesCommand.class,
            LayersCommand.class,
            RdmCommand.class,
            RsaCommand.class,
            SearchlightCommand.class,
            AgreeCommand.class,
            ReadoutCommand.class,
            TripletsCommand.class,
            AlignCommand.class,
            ChunksCommand.class,
            FacesCommand.class,
            ObjectsCommand.class,
            StimuliCommand.class,
            StudyCommand.class,
            InfoCommand.class);
    private static final int FAILURE = 1;
    private static final int BAD_INPUT = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.exit(
                run(commandLine(args), new PrintStream(new FileOutputStream(FileDescriptor.out)), System.err, args));
    }

    /** Reads the options of only those commands that the arguments name, since reading all would double the start-up. */
    static CommandLine commandLine(String... args) {
        CommandLine commands = new CommandLine(new Main());
        for (Class<?> type : COMMANDS) {
            Command command = type.getAnnotation(Command.class);
            commands.addSubcommand(command.name(), List.of(args).contains(command.name()) ? type : summary(command));
        }
        return commands;
    }

    private static CommandSpec summary(Command command) {
        CommandSpec summary = CommandSpec.create();
        summary.usageMessage().description(command.description());
        return summary;
    }

    /** Runs one command and returns its exit status. */
    static int run(CommandLine commands, PrintStream out, PrintStream err, String... args) {
        commands.setOut(new PrintWriter(out, true, UTF_8))
                .setErr(new PrintWriter(err, true, UTF_8))
                .setExpandAtFiles(false)
                .registerConverter(Path.class, Main::path)
                .setParameterExceptionHandler((e, ignored) -> explainUsage(e))
                .setExecutionStrategy(parsed -> execute(parsed, err));
        int status = commands.execute(args);
        commands.getOut().flush();
        return out.checkError() ? fail(commands, FAILURE, "standard output could not be written") : status;
    }

    /** An unset shell variable would otherwise stand for the current folder. */
    private static Path path(String name) {
        if (name.isEmpty()) {
            throw new TypeConversionException("the name is empty");
        }
        return Path.of(name);
    }

    private static int execute(ParseResult parsed, PrintStream err) {
        CommandLine commands = parsed.commandSpec().commandLine();
        if (CommandLine.printHelpIfRequested(parsed)) {
            return 0;
        }
        CommandLine chosen =
                parsed.asCommandLineList().get(parsed.asCommandLineList().size() - 1);
        if (!(chosen.getCommand() instanceof Subcommand command)) {
            chosen.usage(commands.getErr());
            return BAD_INPUT;
        }
        // Threads that start the log at the same time make it complain.
        LoggerFactory.getILoggerFactory();
        try {
            commands.getOut().println(command.execute(err));
            return 0;
        } catch (InvalidInputException | CollapseException e) {
            return fail(commands, BAD_INPUT, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return fail(
                    commands,
                    FAILURE,
                    "out of memory with a heap of " + megabytes + " MB. Allow more, as in JAVA_OPTS=-Xmx"
                            + (megabytes / 512 + 1) + "g, or give the command less at a time.");
        }
    }

    private static int explainUsage(ParameterException e) {
        CommandLine command = e.getCommandLine();
        return fail(
                command,
                BAD_INPUT,
                e.getMessage() + " (see " + command.getCommandSpec().qualifiedName() + " --help)");
    }

    private static int fail(CommandLine command, int status, String message) {
        command.getErr().println("cog4j: " + message);
        return status;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"cog4j " + Library.version()};
        }
    }
}
