package org.cog4j.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bytedeco.cuda.global.cudnn;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Backends;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What happens before a GPU is touched. These run on any machine. */
class InstallationTest {
    private static final List<String> TOOLKIT =
            List.of("libcudart.so.13", "libnvrtc.so.13", "libcublasLt.so.13", "libcublas.so.13");
    private static final List<String> CUDNN = Stream.of("", "_graph", "_ops", "_adv", "_cnn")
            .map(part -> "libcudnn" + part + ".so.9")
            .toList();

    @TempDir
    Path folder;

    @Test
    void withoutADriverAskingForCudaFailsAndSaysWhy() {
        assumeFalse(new CudaProvider().mayHaveGpu(), "this machine has an NVIDIA GPU");
        assertThat(Backends.names()).contains("cuda");
        assertThatThrownBy(() -> Backends.named("cuda"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("the cuda backend", "use the cpu backend");
        assertThat(Backends.preferred()).isSameAs(Backends.cpu());
    }

    @Test
    void aMissingLibraryIsNamedWithItsCure() throws IOException {
        Path toolkit = install("toolkit", TOOLKIT);
        assertThatThrownBy(() -> Libraries.load(List.of(toolkit)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("libcudnn.so.9", toolkit.toString(), "pip install", "cog4j.cuda.libraries");
    }

    @Test
    void thePartsOfALibraryComeFromOneFolder() throws IOException {
        Path partial = install("partial", List.of("libcublas.so.13", "libcudnn.so.9"));
        Path toolkit = install("toolkit", TOOLKIT);
        Path cudnn = install("cudnn", CUDNN);
        assertThat(Libraries.locate(List.of(partial, toolkit, cudnn)))
                .contains(toolkit.resolve("libcublas.so.13"), cudnn.resolve("libcudnn.so.9"))
                .noneMatch(file -> file.startsWith(partial));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void findsThePackagesOfThePythonInUse() throws IOException {
        Path toolkit = install("site/nvidia/cu13/lib", TOOLKIT);
        Path cudnn = install("site/nvidia/cudnn/lib", CUDNN);
        Path bin = install("environment/bin", List.of());
        for (String name : List.of("python", "python3")) {
            Path python =
                    Files.writeString(bin.resolve(name), "#!/bin/sh\nprintf ':%s' '" + folder.resolve("site") + "'\n");
            assertThat(python.toFile().setExecutable(true)).isTrue();
        }
        assertThat(LibraryFolders.usual(Map.of("PATH", folder + ":" + bin))).startsWith(toolkit, cudnn);
        assertThat(LibraryFolders.usual(Map.of("VIRTUAL_ENV", bin.getParent().toString())))
                .startsWith(toolkit, cudnn);
        assertThat(LibraryFolders.usual(
                        Map.of("CONDA_PREFIX", bin.getParent().toString(), "LD_LIBRARY_PATH", ":" + bin)))
                .startsWith(bin, toolkit, cudnn);
    }

    @Test
    void anUnknownPrecisionIsRefused() {
        assertThat(Precision.named("tf32")).isEqualTo(Precision.TF32);
        assertThatThrownBy(() -> Precision.named("half"))
                .hasMessage("cog4j.cuda.precision must be float32 or tf32, not 'half'");
    }

    private Path install(String name, List<String> files) throws IOException {
        Path target = Files.createDirectories(folder.resolve(name));
        for (String file : files) {
            Files.createFile(target.resolve(file));
        }
        return target;
    }
}
