package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    private static final Map<String, String> CAUSES = Map.ofEntries(
            Map.entry("claim.npy", "takes 3200000000 bytes"),
            Map.entry("bomb.npz", "over 100 times"),
            Map.entry("bomb.mat", "over 100 times"),
            Map.entry("bomb.h5", "over 100 times"),
            Map.entry("ids.txt", "at most"),
            Map.entry("claim.nii", "too small to hold"),
            Map.entry("bomb.nii.gz", "too small to hold"),
            Map.entry("vast.png", "250 megapixels"),
            Map.entry("vast.jpg", "250 megapixels"),
            Map.entry("claim.safetensors", "is truncated"),
            Map.entry("wide-autoencoder.safetensors", "a larger model"),
            Map.entry("wide-eig.safetensors", "a larger model"),
            Map.entry("config.json", "16 MB"),
            Map.entry("generic_neutral_mesh.obj", "32 MB"));

    @Test
    void falseSizesAreRefusedBeforeTheirMemoryIsTaken(@TempDir Path folder) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Oversized.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        CAUSES.forEach((name, cause) ->
                assertThat(output.lines()).anySatisfy(line -> assertThat(line).contains(name + ": ", cause)));
    }
}
