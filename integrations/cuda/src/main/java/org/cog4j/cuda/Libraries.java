package org.cog4j.cuda;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.Loader;
import org.cog4j.core.io.InvalidInputException;

/** Loads NVIDIA's libraries by their full paths, after which the JNI bindings link to them wherever they are. */
final class Libraries {
    static final String INSTALL_DRIVER = "install NVIDIA's driver 580 or later, so that nvidia-smi lists the card"
            + " (start a container with --gpus all), or use the cpu backend";

    private static final String INSTALL_LIBRARIES = "install CUDA 13 and cuDNN 9, as by 'pip install"
            + " \"cuda-toolkit[cudart,cublas,nvrtc]==13.*\" nvidia-cudnn-cu13', or list their folders in the system"
            + " property " + LibraryFolders.PROPERTY;

    private static final String NVRTC = "libnvrtc.so.13";

    /** The files of a group must be of one release, so they come from one folder. */
    private static final List<List<String>> GROUPS = List.of(
            List.of("libcudart.so.13"),
            List.of(NVRTC),
            List.of("libcublasLt.so.13", "libcublas.so.13"),
            List.of(
                    "libcudnn.so.9",
                    "libcudnn_graph.so.9",
                    "libcudnn_ops.so.9",
                    "libcudnn_adv.so.9",
                    "libcudnn_cnn.so.9"));

    private Libraries() {}

    static void load(List<Path> folders) {
        for (Path file : locate(folders)) {
            try {
                System.load(file.toAbsolutePath().toString());
            } catch (UnsatisfiedLinkError e) {
                throw new InvalidInputException(
                        "the cuda backend cannot load " + e.getMessage() + "; " + INSTALL_LIBRARIES, e);
            }
        }
        try {
            Loader.load(cudart.class);
        } catch (LinkageError e) {
            throw new InvalidInputException(
                    "the cuda backend cannot link to the driver (" + e.getMessage() + "); " + INSTALL_DRIVER, e);
        }
    }

    static List<Path> locate(List<Path> folders) {
        List<Path> files = new ArrayList<>();
        for (List<String> group : GROUPS) {
            Path folder = folders.stream()
                    .filter(candidate -> group.stream().map(candidate::resolve).allMatch(Files::isRegularFile))
                    .findFirst()
                    .orElseThrow(() -> new InvalidInputException("the cuda backend did not find "
                            + String.join(", ", group) + " in " + folders + "; " + INSTALL_LIBRARIES));
            group.forEach(name -> files.add(folder.resolve(name)));
            if (group.contains(NVRTC)) {
                files.addAll(builtins(folder));
            }
        }
        return files;
    }

    /** NVRTC opens these by name, and some of its releases do not look beside themselves. */
    private static List<Path> builtins(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("libnvrtc-builtins\\.so\\.13\\.\\d+"))
                    .toList();
        } catch (IOException e) {
            throw InvalidInputException.in(folder, e);
        }
    }
}
