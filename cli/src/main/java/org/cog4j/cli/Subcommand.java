package org.cog4j.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What all commands share. A command prints nothing itself but returns its {@link Output}, so one that fails leaves
 * standard output empty. List a new command in {@link Main}, and give it an example as its {@code footer}.
 */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        requiredOptionMarker = '*',
        optionListHeading = "%nOptions (* required):%n",
        footerHeading = "%nExample:%n",
        usageHelpWidth = 100)
abstract class Subcommand {
    private static final int LAST = 1000;

    @Option(names = "--json", order = LAST, description = "Print the result as one JSON object.")
    boolean json;

    @Option(
            names = "--threads",
            order = LAST,
            paramLabel = "N",
            description = "Use at most N threads. Default: all cores.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Spec
    CommandSpec spec;

    abstract Output run(Progress progress);

    final String name() {
        return getClass().getAnnotation(Command.class).name();
    }

    /** Opens the folder for this command's report. If another's is in the way, that is better known before the work. */
    final ResultFolder reportFolder(Path out) {
        ResultFolder folder = resultFolder(out);
        folder.requireFree(List.of(ResultFolder.REPORT));
        return folder;
    }

    /** Opens the folder for this command's results, which will spare every file that its arguments name. */
    final ResultFolder resultFolder(Path out) {
        List<Path> named = spec.commandLine().getParseResult().matchedArgs().stream()
                .distinct()
                .flatMap(argument -> paths(argument.getValue()))
                .toList();
        return ResultFolder.of(
                out, spec.qualifiedName().substring(spec.root().name().length() + 1), named);
    }

    private static Stream<Path> paths(@Nullable Object value) {
        if (value instanceof Collection<?> several) {
            return several.stream().flatMap(Subcommand::paths);
        }
        return value instanceof Path path ? Stream.of(path) : Stream.empty();
    }

    /** Runs the command, showing its progress on {@code err}, and returns what belongs on standard output. */
    final String execute(PrintStream err) {
        Parallel.useThreads(threads);
        try (ProgressDisplay progress = ProgressDisplay.on(err)) {
            Output output = run(progress);
            return json ? output.json() : output.text();
        }
    }
}
