package org.cog4j.stimuli.morphable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.stimuli.morphable.BuiltInTest.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kit is the built-in head in centimetres, with a quad for a tooth and for each side of each eyeball. */
class FaceKitTest {
    private final FaceModel head = FaceModel.builtIn();
    private final float[] mean = head.positions(head.meanFace());
    private final float[] other = head.positions(head.sample(Seed.of(1)));

    @TempDir
    Path folder;

    @BeforeEach
    void writeKit() throws IOException {
        StringBuilder faces = new StringBuilder("vt 0 0\nusemtl M_Face\n");
        int[] t = head.triangles();
        for (int i = 0; i < t.length; i += 3) {
            faces.append("f " + (t[i] + 1) + "/1 " + (t[i + 1] + 1) + "/1 " + (t[i + 2] + 1) + "/1\n");
        }
        int next = mean.length / 3;
        for (String material : new String[] {"Teeth", "ScleraLeft", "ScleraLeft", "ScleraRight", "ScleraRight"}) {
            faces.append("usemtl M_" + material + "\nf " + (next + 1) + " " + (next + 2) + " " + (next + 3) + " "
                    + (next + 4) + "\n");
            next += 4;
        }
        Files.writeString(folder.resolve("generic_neutral_mesh.obj"), vertices(mean) + faces);
        Files.writeString(folder.resolve("identity000.obj"), vertices(other));
    }

    private static String vertices(float[] positions) {
        StringBuilder text = new StringBuilder("# a comment\r\n");
        for (int i = 0; i < positions.length; i += 3) {
            text.append("v " + positions[i] / 10 + " " + (positions[i + 1] / 10 + 5) + " " + positions[i + 2] / 10
                    + "\r\n");
        }
        for (int z : new int[] {9, 8, 6, 8, 6}) {
            text.append("v 0 5 Z\nv 1 5 Z\nv 1 6 Z\nv 0 6 Z\n".replace("Z", Integer.toString(z)));
        }
        return text.toString();
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(() -> FaceModel.read(folder))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void keepsTheFaceAndTheEyeballsFronts() throws IOException {
        int[] points = IntStream.range(0, 68).map(head.landmarks()::point).toArray();
        Files.writeString(
                folder.resolve("vertex_indices.json"), "{\"idx_to_landmark_verts\": " + Arrays.toString(points) + "}");
        FaceModel kit = FaceModel.read(folder);
        float[] identity = kit.positions(new Face(new float[] {1}, new float[30]));
        int first = mean.length / 3;
        int[] t = kit.triangles();

        assertThat(identity.length).isEqualTo(mean.length + 3 * 8);
        assertThat(Arrays.copyOf(identity, mean.length)).containsExactly(other, within(1e-3f));
        assertThat(at(identity, first + 6).distance(10, 10, 80)).isLessThan(1e-3);
        assertThat(Arrays.copyOfRange(t, head.triangles().length, t.length))
                .hasSize(12)
                .startsWith(first, first + 1, first + 2, first, first + 2, first + 3);
        assertThat(IntStream.range(0, 68).map(kit.landmarks()::point).toArray()).isEqualTo(points);
    }

    @Test
    void aByteOrderMarkAndCommentsHideNoVertex() throws IOException {
        Face first = new Face(new float[] {1}, new float[30]);
        float[] plain = FaceModel.read(folder).positions(first);
        for (String name : new String[] {"generic_neutral_mesh.obj", "identity000.obj"}) {
            String text = Files.readString(folder.resolve(name));
            Files.writeString(
                    folder.resolve(name),
                    text.replace("# a comment\r\n", "\uFEFF").replace("\r", " # cm\r"));
        }
        assertThat(FaceModel.read(folder).positions(first)).isEqualTo(plain);
    }

    @Test
    void findsTheLandmarksOfALongerFace() {
        float[] longer = mean.clone();
        for (int i = 1; i < longer.length; i += 3) {
            longer[i] = 4 + 1.15f * (longer[i] - 4);
        }
        Surface face = new Surface(longer, head.triangles());
        int[] found = LandmarkLayout.find(face, head.landmarks().noseTip());

        for (int point : new int[] {8, 36, 39, 43, 48, 51, 57, 62}) {
            Vector3d truth = at(longer, head.landmarks().point(point));
            assertThat(at(longer, found[point]).distance(truth))
                    .as("point " + point)
                    .isLessThan(4);
        }
    }

    @Test
    void namesTheFileThatIsMissingOrCutShort() throws IOException {
        Files.writeString(folder.resolve("vertex_indices.json"), "{}");
        assertRefused("vertex_indices.json", "'idx_to_landmark_verts' is missing");
        Files.writeString(folder.resolve("identity001.obj"), "v 1 2 3\n");
        assertRefused("identity001.obj: has 1 vertices");
        Files.writeString(folder.resolve("identity001.obj"), "v 1 2");
        assertRefused("identity001.obj: vertex 1 lacks");
        Files.move(
                folder.resolve("identity000.obj"),
                folder.resolve("identity001.obj"),
                StandardCopyOption.REPLACE_EXISTING);
        assertRefused("identity000.obj: no such file");
        Files.writeString(folder.resolve("generic_neutral_mesh.obj"), "v 1 2 3\nusemtl M_Face\nf 1 2 3\n");
        assertRefused("generic_neutral_mesh.obj", "M_Face use vertices that are missing");
        Files.writeString(folder.resolve("generic_neutral_mesh.obj"), "v 1 2 x\n");
        assertRefused("generic_neutral_mesh.obj", "no OBJ mesh");
        Files.writeString(folder.resolve("generic_neutral_mesh.obj"), "v 1 2 3\n");
        assertRefused("generic_neutral_mesh.obj", "M_Face are missing");
        Files.delete(folder.resolve("generic_neutral_mesh.obj"));
        assertRefused("generic_neutral_mesh.obj: no such file");
    }
}
