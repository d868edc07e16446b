package org.cog4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.layout.DepthMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NpyTest {
    @TempDir
    Path folder;

    @Test
    void aMapIsSavedRowByRowAndOnlyAsNpy() {
        DepthMap depth = DepthMap.of(3, 2, new float[] {1, 2, 3, 4, 5, 6});
        depth.write(folder.resolve("depth.NPY"));
        assertThat(Patterns.read(folder.resolve("depth.NPY")).row(1)).containsExactly(4, 5, 6);
        assertThatThrownBy(() -> depth.write(folder.resolve("depth.png"))).hasMessageContaining("must end in .npy");
    }

    @Test
    void anArchiveHoldsEachArrayUnderItsName() {
        Path file = folder.resolve("both.npz");
        Npy.writeArchive(file, Map.of("a", Npy.of(new int[] {7, 8}, 1, 2, 1), "b", Npy.of(new float[] {0.5f}, 1)));
        assertThat(ArrayFile.read(file).shape("a")).containsExactly(1, 2, 1);
        assertThat(ArrayFile.read(file).floats("b")).containsExactly(0.5f);
    }
}
