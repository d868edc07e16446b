package org.cog4j.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A process that times some jobs and prints a line of milliseconds, one for each. */
record Contestant(String name, List<String> command) {
    static final Path ROOT = Path.of(Objects.requireNonNull(System.getProperty("cog4j.root")));
    static final String VECTOR = "--add-modules=jdk.incubator.vector";

    /** Runs a class with Java's default settings, but for the given options. */
    static Contestant java(String name, List<String> options, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Dcog4j.backend=cpu");
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new Contestant(name, command);
    }

    static Contestant python(String name, Object... arguments) {
        Stream<Object> start =
                Stream.of(System.getProperty("cog4j.python"), ROOT.resolve("benchmarks/src/main/python/peers.py"));
        return new Contestant(
                name,
                Stream.concat(start, Stream.of(arguments)).map(String::valueOf).toList());
    }

    double[] run() {
        List<String> lines = output();
        return Stream.of(lines.get(lines.size() - 1).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Runs the process to its end, and returns the lines of its standard output. */
    List<String> output() {
        try {
            Path log = Files.createTempFile("cog4j-benchmark", ".log");
            try {
                Process process =
                        new ProcessBuilder(command).redirectError(log.toFile()).start();
                String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                if (process.onExit().join().exitValue() != 0) {
                    throw new IOException(name + " failed:\n" + Files.readString(log));
                }
                return output.lines().toList();
            } finally {
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
