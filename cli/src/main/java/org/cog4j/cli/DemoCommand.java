package org.cog4j.cli;

import java.nio.file.Path;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Progress;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.towers.Demo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Train a small network on block towers and compare it with people, within a minute.",
        footer = "  cog4j demo")
final class DemoCommand extends Subcommand {
    @Option(names = "--out", paramLabel = "DIR", description = "Write the report here. Default: out/demo.")
    Path out = Path.of("out", "demo");

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the towers and the training. Default: 0.")
    long seed;

    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        StudyRun run = StudyRun.of("demo", Scale.QUICK, Seed.of(seed), out, progress);
        try (Scope scope = Scope.on(option.backend())) {
            StudyResult result = Demo.run(run);
            return StudySubcommand.output(result, result.finding());
        }
    }
}
