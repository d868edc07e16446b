package org.cog4j.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.tensor.Backends;

/** Races the {@code cuda} backend against eager PyTorch in each precision. The argument is the number of rounds. */
public final class GpuBenchmarks {
    private static final List<String> JOBS = List.of(
            "Training step: six convolutions, batch 32",
            "Training step: autoencoder with batch norm, batch 32",
            "ResNet-18, batch 16",
            "ResNet-18, batch 128",
            "ResNet-18, batch 16 already on the card",
            "ResNet-18, batch 128 already on the card");

    private GpuBenchmarks() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length == 0 ? 3 : Integer.parseInt(args[0]);
        String device = Backends.named("cuda").device();
        Path inputs = Files.createDirectories(Contestant.ROOT.resolve("benchmarks/target/inputs/gpu"));
        pytorch("prepare", inputs.toString()).run();
        System.out.printf("Java %s, %s%n%n", Runtime.version(), device.substring(0, device.lastIndexOf(',')));
        for (String precision : List.of("float32", "tf32")) {
            List<String> options = List.of("-Dcog4j.backend=cuda", "-Dcog4j.cuda.precision=" + precision);
            Contestant ours = Contestant.java("cog4j", options, GpuJobs.class, inputs);
            System.out.println(new Race(precision, JOBS, List.of(ours, pytorch(precision))).run(rounds));
        }
    }

    private static Contestant pytorch(String... arguments) {
        String script = Contestant.ROOT
                .resolve("benchmarks/src/main/python/gpu_peer.py")
                .toString();
        Stream<String> start = Stream.of(System.getProperty("cog4j.python"), script);
        return new Contestant(
                "PyTorch", Stream.concat(start, Stream.of(arguments)).toList());
    }
}
