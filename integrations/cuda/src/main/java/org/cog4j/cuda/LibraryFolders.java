package org.cog4j.cuda;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The places where NVIDIA's libraries may be installed. */
final class LibraryFolders {
    static final String PROPERTY = "cog4j.cuda.libraries";

    private static final int PYTHON_SECONDS = 10;

    private LibraryFolders() {}

    /** Returns those that the user has listed, or else the usual ones, the most deliberate first. */
    static List<Path> find() {
        String listed = System.getProperty(PROPERTY);
        return listed != null ? split(listed).toList() : usual(System.getenv());
    }

    static List<Path> usual(Map<String, String> environment) {
        Function<String, Stream<Path>> variable = name -> split(environment.getOrDefault(name, ""));
        Stream<Path> pythons = Stream.concat(
                        Stream.of("VIRTUAL_ENV", "CONDA_PREFIX")
                                .flatMap(variable)
                                .map(root -> root.resolve("bin/python")),
                        variable.apply("PATH")
                                .map(bin -> bin.resolve("python3"))
                                .filter(Files::isExecutable)
                                .limit(1))
                .filter(Files::isExecutable);
        Stream<Path> packages = pythons.distinct()
                .flatMap(LibraryFolders::importPath)
                .flatMap(
                        site -> Stream.of("nvidia/cu13/lib", "nvidia/cudnn/lib").map(site::resolve));
        Stream<Path> toolkits = Stream.of("CONDA_PREFIX", "CUDA_HOME", "CUDA_PATH")
                .flatMap(variable)
                .flatMap(root -> Stream.of("lib64", "lib").map(root::resolve));
        Stream<Path> system = split("/usr/local/cuda/lib64:/usr/local/cuda-13/lib64:/opt/cuda/lib64:"
                + "/usr/lib/x86_64-linux-gnu:/usr/lib64:/usr/lib");
        return Stream.of(variable.apply("LD_LIBRARY_PATH"), packages, toolkits, system)
                .flatMap(folders -> folders)
                .filter(Files::isDirectory)
                .distinct()
                .toList();
    }

    /** Asks Python itself, since it may be a shim, a link or a wrapper. */
    private static Stream<Path> importPath(Path python) {
        try {
            Process process = new ProcessBuilder(
                            python.toString(), "-c", "import sys; print(*sys.path, sep=':', end='')")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream output = process.getInputStream()) {
                process.onExit().orTimeout(PYTHON_SECONDS, TimeUnit.SECONDS).join();
                return split(new String(output.readAllBytes(), StandardCharsets.UTF_8));
            } finally {
                process.destroy();
            }
        } catch (IOException | CompletionException e) {
            LoggerFactory.getLogger(LibraryFolders.class).debug("{} did not list its packages", python, e);
            return Stream.empty();
        }
    }

    /** An empty entry would stand for the working folder, from which no code should be loaded unasked. */
    private static Stream<Path> split(String paths) {
        return Arrays.stream(paths.split(":", -1))
                .filter(path -> !path.isEmpty())
                .map(Path::of);
    }
}
