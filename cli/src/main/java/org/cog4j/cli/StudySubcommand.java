package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.report.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the studies' commands share. */
abstract class StudySubcommand extends Subcommand {
    @Option(
            names = "--scale",
            paramLabel = "S",
            converter = Scales.class,
            description = "quick (a preview, in a minute), standard or paper (the published sizes). Default: standard.")
    Scale scale = Scale.STANDARD;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "A folder of public data sets, to compare with real people.")
    @Nullable
    Path data;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Write the report, results, predictions and models here. An interrupted run resumes from it.")
    Path out;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all stimuli and training. Default: 0.")
    long seed;

    @Mixin
    BackendOption option;

    abstract StudyResult study(StudyRun run, Optional<Path> dataFolder);

    @Override
    final Output run(Progress progress) {
        StudyRun run = StudyRun.of("study " + name(), scale, Seed.of(seed), out, progress);
        try (Scope scope = Scope.on(option.backend())) {
            Output output = output(study(run, Optional.ofNullable(data))).field("preview", scale == Scale.QUICK);
            return scale == Scale.QUICK ? output.line("This is a preview: the standard scale scores higher.") : output;
        }
    }

    private static Output output(StudyResult result) {
        TextTable table = new TextTable(List.of("Figure", "Value"));
        result.figures().forEach((name, value) -> table.add(List.of(name, Numbers.score(value))));
        return output(result, table + "\n\n" + result.finding());
    }

    static Output output(StudyResult result, String summary) {
        return new Output()
                .field("figures", result.figures())
                .field("report", result.report().toString())
                .line(summary)
                .line("Report: " + result.report());
    }

    static final class Scales extends Choices<Scale> {
        Scales() {
            super(Scale.class);
        }
    }
}
