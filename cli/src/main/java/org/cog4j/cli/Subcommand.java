package org.cog4j.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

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

    abstract Output run(Progress progress);

    final String name() {
        return getClass().getAnnotation(Command.class).name();
    }

    /** Opens the folder for this command's report. If another's is in the way, that is better known before the work. */
    final ResultFolder reportFolder(Path out) {
        ResultFolder folder = ResultFolder.of(out, name());
        folder.requireFree(List.of("report.html"));
        return folder;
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
