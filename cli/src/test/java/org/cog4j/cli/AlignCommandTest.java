package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.image.Image;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AlignCommandTest {
    @TempDir
    Path folder;

    private Path people;
    private Path network;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** The network's second dimension is twice people's first, and its objects are in another order. */
    @BeforeEach
    void writeEmbeddings() throws IOException {
        people = file("people.csv", "label,a,b\ncat,3,2\ndog,2,2\ncar,0,0\nbus,0,0.5\n");
        network = file("network.csv", "label,x,y\nbus,1,0\ncar,2,0\ncat,0,6\ndog,0,4\n");
    }

    @Test
    void pairsAreFoundByLabelWithAndWithoutReuse() {
        JsonNode reused = Run.cog4j("align", "--reference", people, "--candidate", network, "--json")
                .json();
        assertThat(reused.findValuesAsText("reference")).containsExactly("0", "1");
        assertThat(reused.findValuesAsText("candidate")).containsExactly("1", "1");
        assertThat(reused.at("/pairs/0/r").asDouble()).isCloseTo(1, within(1e-12));
        assertThat(Run.cog4j("align", "--reference", people, "--candidate", network, "--no-reuse", "--json")
                        .json()
                        .findValuesAsText("candidate"))
                .containsExactly("1", "0");
    }

    @Test
    void theReportShowsImagesChoicesAndRatings() throws IOException {
        for (String name : List.of("bus", "car", "cat", "dog", "spare")) {
            Image.of(1, 1, new byte[3]).write(folder.resolve("images/" + name + ".png"));
        }
        Path trials = file("trials.csv", "kept1,kept2,odd\ncat,dog,bus\n");
        Path ratings = file("ratings.csv", "dimension,rating\n0,visual\n1,semantic\n");
        Path out = folder.resolve("out");
        Run.cog4j(
                        "align",
                        "--reference",
                        people,
                        "--candidate",
                        network,
                        "--images",
                        folder.resolve("images"),
                        "--trials",
                        trials,
                        "--candidate-ratings",
                        ratings,
                        "--out",
                        out,
                        "--json")
                .json();
        assertThat(out.resolve("report.html")).content().contains("No. 1 (y): cat, dog", "76.9%", "image/jpeg");
        String[] choice = Files.readAllLines(out.resolve("choices.csv")).get(1).split(",", -1);
        assertThat(Double.parseDouble(choice[3])).isCloseTo(1 / (1 + 2 * Math.exp(-9)), within(1e-12));
        assertThat(choice).startsWith("cat", "dog", "bus").endsWith("1");
        assertThat(out.resolve("figures/best-pairs.svg")).exists();
    }

    @Test
    void theTrialsListOfObjectsAlsoNamesRowsWithoutLabels() throws IOException {
        Path rows = file("rows.txt", "3.5 2\n2.5 2\n0 0\n0 0.5\n");
        Path names = file("names.txt", "cat\ndog\ncar\nbus\n");
        Path trials = file("trials.txt", "0 1 3\n");
        Path out = folder.resolve("out");
        Run.cog4j(
                        "align",
                        "--reference",
                        rows,
                        "--candidate",
                        rows,
                        "--trials",
                        trials,
                        "--objects",
                        names,
                        "--out",
                        out,
                        "--json")
                .json();
        assertThat(out.resolve("choices.csv")).content().contains("cat,dog,bus");
    }

    @Test
    void badInputIsRefusedByFileAndNothingIsWritten() throws IOException {
        Path out = folder.resolve("out");
        Path other = file("other.csv", "label,x\ncat,1\ndog,2\ncar,0\nvan,1\n");
        Run.cog4j("align", "--reference", people, "--candidate", other, "--out", out)
                .assertRefused("other.csv", "van", "bus");
        Path ratings = file("ratings.csv", "dimension,rating\n0,visual\n");
        Run.cog4j("align", "--reference", people, "--candidate", network, "--reference-ratings", ratings, "--out", out)
                .assertRefused("ratings.csv", "has 2");
        assertThat(out).doesNotExist();
    }
}
