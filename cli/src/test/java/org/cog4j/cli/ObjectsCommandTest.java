package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.layout.Layout;
import org.cog4j.models.opple.Opple;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectsCommandTest {
    @TempDir
    Path folder;

    private Path rooms;
    private Path frame;
    private Path out;

    @BeforeEach
    void exportRooms() {
        rooms = folder.resolve("rooms");
        frame = rooms.resolve("images/room000001-2.png");
        out = folder.resolve("out");
        JsonNode result = Run.cog4j(
                        "stimuli", "rooms", "--count", 2, "--objects", 1, "--image-size", 96, "--out", rooms, "--json")
                .json();
        assertThat(result.get("count").asInt()).isEqualTo(2);
    }

    @Test
    void theInferredPlaceIsThatOfTheManifest() throws IOException {
        JsonNode truth = new ObjectMapper()
                .readTree(Files.readAllLines(rooms.resolve("manifest.jsonl")).get(1));
        JsonNode scene = Run.cog4j("objects", "infer", frame, "--out", out, "--json")
                .json()
                .at("/scenes/0");
        assertThat(scene.get("locations")).anySatisfy(location -> {
            for (int axis = 0; axis < 3; axis++) {
                assertThat(location.get(axis).asDouble())
                        .isCloseTo(truth.at("/locations/0/" + axis).asDouble(), within(0.45));
            }
        });
        assertThat(Path.of(scene.get("depth").asText())).hasSize(Files.size(rooms.resolve("depth/room000001-2.npy")));
    }

    @Test
    void eachNumberInAMaskIsThatOfItsLocation() throws IOException {
        Path tiny = folder.resolve("tiny.png");
        Image.read(frame).resize(1, 1).write(tiny);
        for (Path file : List.of(frame, rooms.resolve("images/room000002-2.png"), tiny)) {
            JsonNode scene = Run.cog4j("objects", "infer", file, "--out", out, "--json")
                    .json()
                    .at("/scenes/0");
            Layout expected = Opple.builtIn().infer(Image.read(file));
            int[] slots = expected.masks().toArray();
            byte[] npy = Files.readAllBytes(Path.of(scene.get("mask").asText()));
            IntBuffer mask = ByteBuffer.wrap(npy, npy.length - 4 * slots.length, 4 * slots.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            assertThat(scene.get("locations").size())
                    .isEqualTo(IntStream.of(slots)
                            .filter(slot -> slot > 0)
                            .distinct()
                            .count());
            for (int slot : slots) {
                int object = mask.get();
                if (slot == 0) {
                    assertThat(object).isZero();
                } else {
                    assertThat(scene.at("/locations/" + (object - 1) + "/0").asDouble())
                            .isEqualTo(expected.locations().get(slot - 1).right());
                }
            }
        }
    }

    @Test
    void ownFramesTrainWeightsThatInfer() {
        JsonNode trained = Run.cog4j(
                        "objects", "train", "--frames", rooms, "--size", "small", "--steps", 2, "--out", out, "--json")
                .json();
        String weights = trained.get("weights").asText();
        assertThat(Opple.read(Path.of(weights)).settings()).containsEntry("firstSteps", "2");
        assertThat(Run.cog4j("objects", "infer", frame, "--weights", weights, "--out", out, "--json")
                        .json()
                        .get("scenes"))
                .hasSize(1);
    }

    @Test
    void badInputLeavesNothing() {
        Run.cog4j("objects", "infer", frame, folder.resolve("absent.png"), "--out", out)
                .assertRefused("absent.png");
        Run.cog4j("objects", "train", "--frames", rooms.resolve("images"), "--out", out)
                .assertRefused("frames.csv");
        Image.read(frame).resize(64, 48).write(frame);
        Run.cog4j("objects", "train", "--frames", rooms, "--out", out).assertRefused("room000001-2.png", "64 × 48");
        Run.cog4j("stimuli", "rooms", "--count", 1, "--objects", 4, "--out", out)
                .assertRefused("1 to 3");
        assertThat(out).doesNotExist();
    }
}
