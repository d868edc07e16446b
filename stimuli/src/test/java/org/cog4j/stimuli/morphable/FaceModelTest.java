package org.cog4j.stimuli.morphable;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FaceModelTest {
    private final FaceModel model = FaceModel.builtIn();
    private final Face face = model.sample(Seed.of(1));

    @TempDir
    Path folder;

    @Test
    void samplesAreStandardNormalAndRepeat() {
        double[] latents = IntStream.range(0, 500)
                .mapToObj(i -> model.sample(Seed.of(i)))
                .flatMapToDouble(one ->
                        IntStream.range(0, 30).mapToDouble(k -> (one.shape()[k] + one.texture()[k]) / Math.sqrt(2)))
                .toArray();

        assertThat(Arrays.stream(latents).average().orElseThrow()).isCloseTo(0, within(0.03));
        assertThat(Arrays.stream(latents).map(x -> x * x).average().orElseThrow())
                .isCloseTo(1, within(0.04));
        assertThat(model.sample(Seed.of(1))).isEqualTo(face).isNotEqualTo(model.sample(Seed.of(2)));
    }

    @Test
    void fewerDimensionsHoldTheOthersAtTheirMeans() {
        FaceModel small = model.withDimensions(7, 4);
        Face few = small.sample(Seed.of(1));
        Face padded = new Face(Arrays.copyOf(few.shape(), 40), Arrays.copyOf(few.texture(), 30));

        assertThat(few.shape()).containsExactly(Arrays.copyOf(face.shape(), 7));
        assertThat(small.positions(few)).containsExactly(model.positions(padded), within(1e-3f));
        assertThat(small.colours(few)).containsExactly(model.colours(padded), within(2e-3f));
    }

    @Test
    void refusesLatentsThatDoNotFit() {
        assertThatThrownBy(() -> model.withDimensions(41, 30)).hasMessageContaining("cannot be cut to 41 shape");
        assertThatThrownBy(() -> model.withDimensions(5, 5).positions(face))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("40 shape and 30 texture", "5 shape and 5 texture");
        assertThatThrownBy(() -> new Face(new float[] {0, Float.NaN}, new float[0]))
                .hasMessage("shape latent 1 is NaN");
    }

    @Test
    void sharesNoArrayWithItsCaller() {
        float before = model.positions(face)[0];
        model.positions(face)[0]++;
        face.shape()[0]++;
        model.triangles()[0] = -1;

        assertThat(model.positions(face)[0]).isEqualTo(before);
        assertThat(model.triangles()[0]).isNotNegative();
    }

    @Test
    void savesAnObjWithColours() throws IOException {
        Path file = folder.resolve("face.obj");
        model.writeMesh(face, file);
        List<String> lines = Files.readAllLines(file);
        float[] p = model.positions(face);
        float[] c = model.colours(face);
        int[] t = model.triangles();

        assertThat(lines).hasSize(1 + p.length / 3 + t.length / 3);
        assertThat(lines.get(2)).isEqualTo("v %s %s %s %s %s %s", p[3], p[4], p[5], c[3], c[4], c[5]);
        assertThat(lines.get(1 + p.length / 3)).isEqualTo("f %s %s %s", t[0] + 1, t[1] + 1, t[2] + 1);
    }

    @Test
    void savesAPlyWithColours() throws IOException {
        Path file = folder.resolve("face.PLY");
        model.writeMesh(face, file);
        byte[] bytes = Files.readAllBytes(file);
        String text = new String(bytes, ISO_8859_1);
        int start = text.indexOf("end_header\n") + 11;
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int vertices = model.positions(face).length / 3;
        int[] t = model.triangles();

        assertThat(text.substring(0, start)).contains("element vertex " + vertices, "element face " + t.length / 3);
        assertThat(bytes.length).isEqualTo(start + 15 * vertices + 13 * t.length / 3);
        assertThat(data.getFloat(start + 15 + 4)).isEqualTo(model.positions(face)[4]);
        assertThat(data.get(start + 15 + 13) & 0xff).isEqualTo(Math.round(255 * model.colours(face)[4]));
        assertThat(data.getInt(bytes.length - 4)).isEqualTo(t[t.length - 1]);
        assertThatThrownBy(() -> model.writeMesh(face, folder.resolve("face.stl")))
                .hasMessageContaining(".ply or .obj");
    }
}
