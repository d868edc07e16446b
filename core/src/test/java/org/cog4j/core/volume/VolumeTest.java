package org.cog4j.core.volume;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VolumeTest {
    /** Made by src/test/python/volume_fixtures.py. */
    private static final Path FIXTURES = Path.of("src/test/resources/org/cog4j/core/volume");

    private static final double[] COUNTING =
            IntStream.range(0, 120).asDoubleStream().toArray();

    @TempDir
    Path folder;

    private static double[] flat(Volume volume) {
        return IntStream.range(0, volume.voxels() * volume.frames())
                .mapToDouble(i -> volume.get(i / volume.frames(), i % volume.frames()))
                .toArray();
    }

    @Test
    void readsWhatNibabelReads() throws IOException {
        Map<String, double[][]> affines =
                new ObjectMapper().readValue(FIXTURES.resolve("affines.json").toFile(), new TypeReference<>() {});
        assertThat(affines).hasSize(15).allSatisfy((name, affine) -> {
            Volume volume = Volume.read(FIXTURES.resolve(name));
            assertThat(volume.shape()).containsExactly(2, 3, 4, 5);
            assertThat(flat(volume)).isEqualTo(COUNTING);
            for (int row = 0; row < 4; row++) {
                assertThat(volume.affine().orElseThrow()[row]).containsExactly(affine[row], within(1e-8));
            }
        });
    }

    @Test
    void indexesAsNumpyDoes() {
        Volume volume = Volume.read(FIXTURES.resolve("fortran.npy"));
        assertThat(volume.get(1, 0, 2, 3)).isEqualTo(60 + 10 + 3);
        assertThat(volume.affine()).isEmpty();
        assertThat(volume.patterns(new int[] {23, 1}).row(2)).containsExactly(117, 7);
        assertThat(Volume.of(List.of(1, 2, 2), new double[] {0, -1, Double.NaN, 2})
                        .nonZeroVoxels())
                .containsExactly(1, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"map.nii", "map.NII.GZ", "map.npy"})
    void savesEveryDigitAndThePosition(String name) {
        Path file = folder.resolve(name);
        for (String source : List.of("scaled.nii", "qform.nii", "fortran.npy")) {
            Volume.read(FIXTURES.resolve(source)).write(file);
            assertThat(flat(Volume.read(file))).isEqualTo(COUNTING);
        }
        Volume data = Volume.read(FIXTURES.resolve("f4.nii.gz"));
        Volume.of(List.of(2, 3, 4), new float[24]).withSpaceOf(data).write(file);
        assertThat(Volume.read(file).affine().map(Arrays::deepToString))
                .isEqualTo(data.affine().map(Arrays::deepToString).filter(affine -> Volume.isNifti(file)));

        double[] noise = new Random(1).doubles(97 * 83 * 71).toArray();
        Volume.of(List.of(97, 83, 71), noise).write(file);
        assertThat(Arrays.mismatch(flat(Volume.read(file)), noise)).isEqualTo(-1);
    }

    @Test
    void refusesAHugeClaimAndAShortFile() throws IOException {
        byte[] whole = Files.readAllBytes(FIXTURES.resolve("qform.nii"));
        Path cut = Files.write(folder.resolve("cut.nii"), Arrays.copyOf(whole, whole.length - 1));
        assertThatThrownBy(() -> Volume.read(cut)).hasMessageContainingAll("cut.nii", "copied whole");

        byte[] packed = Files.readAllBytes(FIXTURES.resolve("f4.nii.gz"));
        Path noChecksum = Files.write(folder.resolve("cut.nii.gz"), Arrays.copyOf(packed, packed.length - 5));
        assertThatThrownBy(() -> Volume.read(noChecksum)).hasMessageContaining("copied whole");

        ByteBuffer.wrap(whole)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(42, (short) 9000)
                .putShort(44, (short) 9000);
        Path huge = folder.resolve("huge.nii.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(huge))) {
            out.write(whole);
        }
        assertThatThrownBy(() -> Volume.read(huge))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("claims 9000 × 9000 × 4 × 5");
    }

    @Test
    void tellsGridsApart() {
        Volume data = Volume.read(FIXTURES.resolve("f4.nii.gz"));
        data.requireSameGrid(Volume.read(FIXTURES.resolve("qform.nii")), "the data", "the mask");
        data.requireSameGrid(Volume.read(FIXTURES.resolve("fortran.npy")), "the data", "the mask");
        assertThatThrownBy(() -> data.requireSameGrid(Volume.read(FIXTURES.resolve("unplaced.nii.gz")), "a", "b"))
                .hasMessageContaining("different affines");
        assertThatThrownBy(() -> data.requireSameGrid(Volume.of(List.of(4, 3, 2), new float[24]), "a", "b"))
                .hasMessage("a has 2 × 3 × 4 voxels, but b has 4 × 3 × 2");
    }
}
