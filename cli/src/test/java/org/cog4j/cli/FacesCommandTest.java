package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cog4j.core.image.Image;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FacesCommandTest {
    @TempDir
    static Path folder;

    private static Path face(int number) {
        return folder.resolve(
                "faces/images/face" + Integer.toString(10_000 + number).substring(1) + ".png");
    }

    @BeforeAll
    static void exportTwoPeople() {
        Run.cog4j(
                        "stimuli",
                        "faces",
                        "--design",
                        "identity-by-view",
                        "--count",
                        14,
                        "--out",
                        folder.resolve("faces"),
                        "--json")
                .json();
        Image.of(8, 8, new byte[192]).write(folder.resolve("black.png"));
    }

    @Test
    void theInferredAnglesAreThoseOfTheManifest() throws IOException {
        JsonNode truth = new ObjectMapper()
                .readTree(Files.readAllLines(folder.resolve("faces/manifest.jsonl"))
                        .get(1));
        Path out = folder.resolve("inferred");
        JsonNode faces = Run.cog4j("faces", "infer", face(2), folder.resolve("black.png"), "--out", out, "--json")
                .json()
                .get("faces");
        assertThat(faces.at("/0/yaw").asDouble()).isCloseTo(truth.get("yaw").asDouble(), within(6.0));
        assertThat(faces.at("/0/shape")).hasSameSizeAs(truth.get("shape"));
        assertThat(faces.at("/1/found").asBoolean(true)).isFalse();
        assertThat(faces.at("/1/shape").isNull()).isTrue();
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder(
                        "face0002.ply", "face0002-frontal.png", "face0002-redrawn.png", ".cog4j-results");
    }

    @Test
    void badInputLeavesNothing() {
        Path out = folder.resolve("nothing");
        Run.cog4j("faces", "infer", face(1), folder.resolve("absent.png"), "--out", out)
                .assertRefused("absent.png");
        Run.cog4j("faces", "infer", face(1), face(1), "--out", out).assertRefused("both be saved");
        Run.cog4j("stimuli", "faces", "--design", "textured-pairs", "--count", 3, "--out", out)
                .assertRefused("groups of 2");
        assertThat(out).doesNotExist();
    }

    @Test
    void peopleAreEnrolledFromFolders() throws IOException {
        Path ada = Files.createDirectory(folder.resolve("ada"));
        Path bo = Files.createDirectory(folder.resolve("bo"));
        Files.copy(face(1), ada.resolve("1.png"));
        Files.copy(face(8), bo.resolve("1.png"));
        assertThat(Run.cog4j("faces", "identify", face(11), face(2), "--person", ada, bo, "--json")
                        .json()
                        .findValuesAsText("person"))
                .containsExactly("bo", "ada");
        Run.cog4j("faces", "identify", face(2), "--person", ada).assertRefused("two or more");
    }

    @Test
    void anImageIsNotReplacedByAnothersResult() throws IOException {
        Path own = Files.createDirectory(folder.resolve("own"));
        Path turned = Files.copy(face(2), own.resolve("cy.png"));
        Path frontal = Files.copy(face(1), own.resolve("cy-frontal.png"));

        Run.cog4j("faces", "infer", turned, frontal, "--out", own).assertRefused("would be replaced");
        assertThat(frontal).hasSameBinaryContentAs(face(1));
    }

    @Test
    void aFaceModelThatTheWeightsDoNotInvertIsRefused() {
        Run.cog4j(
                        "faces",
                        "infer",
                        face(1),
                        "--face-model",
                        "../stimuli/src/test/resources/org/cog4j/stimuli/morphable/basel2017.h5")
                .assertRefused("trained on the face model 'built-in'");
    }
}
