package org.cog4j.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cog4j.cli.Run.cog4j;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands and the files that they find in their output folder. */
class OwnFilesTest {
    private static final String SCENES = "r1c1,r1c2,r2c1\n" + "A,B,\n,,C\nA,B,C\n".repeat(4);

    @TempDir
    Path folder;

    private Run chunks(Path scenes, String learner) throws IOException {
        Path tests = Files.writeString(folder.resolve("tests.csv"), "trial,item,r1c1,r1c2\nt,target,A,B\nt,foil,A,C\n");
        return cog4j(
                "chunks",
                "--scenes",
                scenes,
                "--tests",
                tests,
                "--learner",
                learner,
                "--steps",
                100,
                "--out",
                folder,
                "--json");
    }

    @Test
    void anInputNamedLikeAResultIsKept() throws IOException {
        Path scenes = Files.writeString(folder.resolve("chunks.csv"), SCENES);
        chunks(scenes, "chunk").assertRefused("chunks.csv: is an input");
        assertThat(scenes).hasContent(SCENES);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("chunks.csv", "tests.csv");
    }

    @Test
    void anotherLearnerLeavesNoneOfTheChunkLearnersResults() throws IOException {
        Path scenes = Files.writeString(folder.resolve("scenes.csv"), SCENES);
        chunks(scenes, "chunk").json();
        assertThat(folder.toFile().list()).contains("chunks.csv", "parses.csv");
        chunks(scenes, "joint").json();
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "scenes.csv", "tests.csv", "report.html", "log-ratios.csv", "figures", ".cog4j-results");
        assertThat(folder.resolve("figures").toFile().list()).containsExactlyInAnyOrder("scenes.png", "scenes.svg");
    }

    @Test
    void anotherCommandsReportIsKept() throws IOException {
        chunks(Files.writeString(folder.resolve("scenes.csv"), SCENES), "joint").json();
        cog4j("compare", "--images", "none", "--model", "none", "--data", "none.csv", "--out", folder)
                .assertRefused("report.html: is a result of 'chunks'");
    }

    @Test
    void longJobsRefuseBeforeTheyStart() throws IOException {
        Files.writeString(folder.resolve("results.json"), "mine");
        Files.writeString(folder.resolve("eig.safetensors"), "mine");
        cog4j("study", "chunks", "--out", folder).assertRefused("results.json: is not an earlier result");
        cog4j("demo", "--out", folder).assertRefused("results.json: is not an earlier result");
        cog4j("faces", "train", "--out", folder).assertRefused("eig.safetensors: is not an earlier result");
        assertThat(folder.toFile().listFiles())
                .hasSize(2)
                .allSatisfy(file -> assertThat(file).hasContent("mine"));
    }

    @Test
    void aReportAmongTheInputsIsNotTakenForData() throws IOException {
        Files.writeString(folder.resolve("trials.csv"), "image,p1,p2,p3\na,1,1,1\nb,1,1,0\nc,0,1,0\nd,0,0,0\n");
        Path model = Files.writeString(folder.resolve(".model.csv"), "label,net\na,1\nb,0.6\nc,0.5\nd,0\n");
        Object[] agree = {"agree", "--trials", folder, "--predictions", model, "--out", folder, "--json"};
        assertThat(cog4j(agree).json()).isEqualTo(cog4j(agree).json());

        Image.of(2, 2, new byte[12]).write(folder.resolve("mine.png"));
        assertThat(folder.resolve("figures")).isDirectoryContaining("glob:**.png");
        assertThat(Images.read(folder).labels().asList()).containsExactly("mine");
    }

    @Test
    void anEarlierResultThatIsGivenAsAnInputIsKept() throws IOException {
        Path trials =
                Files.writeString(folder.resolve("trials.csv"), "image,p1,p2,p3\na,1,1,1\nb,1,1,0\nc,0,1,0\nd,0,0,0\n");
        cog4j("agree", "--trials", trials, "--out", folder, "--json").json();
        Path shares = folder.resolve("agreement-stimuli.csv");
        String before = Files.readString(shares);
        cog4j("agree", "--trials", trials, "--predictions", shares, "--out", folder)
                .assertRefused("agreement-stimuli.csv: is an input");
        assertThat(shares).hasContent(before);
    }

    @Test
    void noTableIsSavedAmongTheSessionsThatAreRead() throws IOException {
        Files.writeString(folder.resolve("p1.csv"), "kept1,kept2,odd\na,b,c\n");
        for (String name : List.of("p1.csv", "new.csv")) {
            cog4j("triplets", "fit", "--trials", folder, "--model", "spose", "--out", folder.resolve(name))
                    .assertRefused("among the inputs");
        }
    }
}
