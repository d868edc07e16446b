package org.cog4j.stimuli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.tower.Tower;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Towers TOWERS = Towers.of(10, Seed.of(1)).withImageSize(16);
    private static final Export FULL = Export.of(TOWERS)
            .withMasks(TOWERS.masks(3))
            .withGeometry()
            .withTrials(TrialDesign.of(2, Seed.of(2)).withKeys("left", "J"));
    private static final Export SMALL = Export.of(TOWERS.withCount(2).withSeed(Seed.of(9)));

    @TempDir
    Path folder;

    @Test
    void theFilesHoldTheTowersAndTheirTruth() throws IOException {
        FULL.write(folder);
        List<String> lines = Files.readAllLines(folder.resolve("manifest.jsonl"));
        Patterns table = Patterns.read(folder.resolve("truth.csv"));
        assertThat(lines).hasSize(10);
        assertThat(table.labels())
                .isEqualTo(Images.read(folder.resolve("images")).labels());
        for (int i = 0; i < 10; i++) {
            JsonNode line = JSON.readTree(lines.get(i));
            double[] x = Arrays.stream(JSON.treeToValue(line.get("blocks"), double[][].class))
                    .mapToDouble(block -> block[0])
                    .toArray();
            Tower tower = Tower.inPlane(line.get("side").asDouble(), x);
            assertThat(tower).isEqualTo(TOWERS.get(i));
            assertThat(line.get("falls").booleanValue()).isEqualTo(tower.falls());
            assertThat(table.row(i)).startsWith(tower.falls() ? 1 : 0, tower.size(), tower.margin());
            assertThat(Image.read(folder.resolve(line.get("file").asText())))
                    .isEqualTo(TOWERS.images().get(i));
        }
        assertThat(Patterns.read(folder.resolve("objects/tower00010.npy")).get(9, 8))
                .isEqualTo(TOWERS.renderer().geometry(TOWERS.scene(9)).body(8, 9));
        assertThat(Patterns.read(folder.resolve("depth/tower00010.npy")).get(9, 8))
                .isEqualTo(TOWERS.renderer().geometry(TOWERS.scene(9)).depth(8, 9));
    }

    @Test
    void bothFormsOfATrialListSayTheSameInTheirProgramsWords() throws IOException {
        FULL.write(folder);
        List<String> csv = Files.readAllLines(folder.resolve("trials/participant2.csv"));
        JsonNode json = JSON.readTree(folder.resolve("trials/participant2.json").toFile());
        assertThat(csv)
                .hasSize(11)
                .startsWith("participant,trial,block,stimulus,mask,size,truth,yes_key,no_key,correct_key");
        for (int i = 0; i < 10; i++) {
            String stimulus = json.get(i).get("stimulus").asText();
            String mask = json.get(i).get("mask").asText();
            Tower tower = TOWERS.get(Integer.parseInt(stimulus.replaceAll("\\D", "")) - 1);
            assertThat(folder.resolve(mask)).exists();
            assertThat(csv.get(i + 1))
                    .isEqualTo("2," + (i + 1) + ",1," + stimulus + "," + mask + "," + tower.size()
                            + (tower.falls() ? ",1,j,left,j" : ",0,j,left,left"));
            assertThat(json.get(i).get("correct_key").asText()).isEqualTo(tower.falls() ? "j" : "ArrowLeft");
        }
    }

    @Test
    void aSecondExportLeavesNothingOfTheFirstAndAllElse() throws IOException {
        Path fresh = folder.resolve("fresh");
        Path used = folder.resolve("used");
        FULL.write(used);
        Files.writeString(used.resolve("images/.DS_Store"), "litter");
        for (Path each : List.of(fresh, used)) {
            Files.writeString(Files.createDirectories(each.resolve("data")).resolve("1.csv"), "answers");
            SMALL.write(each);
        }
        assertThat(content(used)).isEqualTo(content(fresh)).containsKey("data/1.csv");
    }

    @Test
    void replacesAnExportOfTheFirstVersion() throws IOException {
        Files.copy(Path.of("src/test/resources/export-v1.json"), folder.resolve("export.json"));
        Files.writeString(folder.resolve("truth.csv"), "label,falls\na,1\n");
        SMALL.write(folder);
        assertThat(Patterns.read(folder.resolve("truth.csv")).rows()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"images/mine.png", "images/tower00001.png", "trials/participant1.csv", "truth.csv", "export.json"
            })
    void neverReplacesWhatItDidNotWrite(String path) throws IOException {
        for (Path root : List.of(folder.resolve("exported"), folder.resolve("other"))) {
            if (root.endsWith("exported")) {
                FULL.write(root);
            }
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), "mine");
            Map<String, Integer> before = content(root);
            assertThatThrownBy(() -> FULL.write(root))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll(Path.of(path).getName(0).toString(), "will not be replaced");
            assertThat(content(root)).isEqualTo(before);
        }
    }

    @Test
    void aFolderOfTheUsersMayBearANameThatThisExportDoesNotNeed() throws IOException {
        Path mine =
                Files.writeString(Files.createDirectory(folder.resolve("masks")).resolve("noise.png"), "mine");
        SMALL.write(folder);
        SMALL.write(folder);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void anInterruptedExportChangesNothing() throws IOException {
        SMALL.write(folder);
        Map<String, Integer> before = content(folder);
        Export breaking = FULL.withProgress((task, done, total) -> {
            if (done > 0) {
                Thread.currentThread().interrupt();
            }
        });
        for (Path target : List.of(folder, folder.resolve("new/deeper"))) {
            assertThatThrownBy(() -> breaking.write(target)).isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(content(folder)).isEqualTo(before);
        }
    }

    @Test
    void aLabelCannotLeadOutOfTheFolder() {
        Images masks = Images.of(Labels.of("../mask"), TOWERS.images()::get);
        assertThatThrownBy(() -> SMALL.withMasks(masks).write(folder)).hasMessageContaining("'../mask'");
        assertThat(folder).isEmptyDirectory();
    }

    private static Map<String, Integer> content(Path root) throws IOException {
        Map<String, Integer> content = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                content.put(
                        root.relativize(path).toString().replace('\\', '/'),
                        Files.isDirectory(path) ? 0 : Arrays.hashCode(Files.readAllBytes(path)));
            }
        }
        return content;
    }

    /** One black pixel, with any ground truth and condition. */
    private record Dot(Map<String, Object> fields, Condition condition) implements StimulusSet {
        @Override
        public Images images() {
            return Images.of(Labels.of("dot"), i -> Image.of(1, 1, new byte[3]));
        }

        @Override
        public Map<String, Object> truth(int index) {
            return fields;
        }
    }

    @Test
    void groundTruthIsNotLostUnderTheExportsOwnNames() {
        StimulusSet.Condition block = new StimulusSet.Condition("block", List.of(1));
        for (String name : List.of("label", "file")) {
            assertThatThrownBy(
                            () -> Export.of(new Dot(Map.of(name, "cat"), block)).write(folder.resolve("dots")))
                    .hasMessageContaining("has a '" + name + "'");
            assertThat(folder.resolve("dots")).doesNotExist();
        }
        assertThatThrownBy(() -> Export.of(new Dot(Map.of(), block))
                        .withTrials(TrialDesign.of(2, Seed.of(1)))
                        .write(folder.resolve("dots")))
                .hasMessageContaining("named 'block'");
    }
}
