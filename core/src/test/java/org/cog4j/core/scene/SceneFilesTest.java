package org.cog4j.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFilesTest {
    private static final String SCENES = "scene,shape,row,column\n1,A,1,1\n1,B,1,2\n2,B,2,1\n2,C,3,1\n";
    private static final String TESTS = "trial,item,shape,row,column\nt1,target,A,1,1\nt1,target,B,1,2\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text.replace("\\n", "\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SCENES,
                "\ufeffScene ID;Shape;X;Y\r\n1;A;1,0;1\r\n;B;2;1\r\n;;;\r\n2;C;1;3\r\n;B;1;2\r\n",
                "scene,shape,row,col\n1,A,1,1\n2,B,2,1\n1,B,1,2\n1,,2,2\n2,C,3,1\n",
                "scene,R1C1,R1C2,R2C1,R3C1\n1,A,B,,\n2,NA,-,B,C\n",
                "r1c1,r1c2,r2c1,r3c1\nA,B,,\n,,B,C\n",
                "scene,shape,row,column\n１,A,１,1\n1,Ｂ,1,2\n2.0,B,2,1\n2,C,3,1\n",
                "scene,shape,row,column\ne\u0301,A,1,1\n\u00e9,B,1,2\n2,B\u00a0,2,1\nNA,C,3,1\n"
            })
    void readsTheSameScenesHoweverTheyWereSaved(String text) throws IOException {
        ShapeScenes scenes = ShapeScenes.read(file(text));
        assertThat(scenes.asList())
                .containsExactly(
                        Arrangement.parse("A B").at(1, 1),
                        Arrangement.parse("B / C").at(2, 1));
        assertThat(scenes.shapes()).containsExactly("A", "B", "C");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "2,D,3,1 | line 6: scene '2': the shapes 'C' and 'D' are in one cell, at row 3, column 1",
                "2,B,1,1 | line 6: scene '2': the shape 'B' occurs twice",
                "2,D,1.5,1 | line 6: the row must be a whole number of cells, not '1.5'",
                "2,D,1, | line 6: the column must be",
                "1,A,3,3 | the shape 'A' occurs twice; line 2 has the same name",
                "2,D,300,1 | not pixels"
            })
    void namesAFaultInAScene(String line, String message) throws IOException {
        Path file = file(SCENES + line);
        assertThatThrownBy(() -> ShapeScenes.read(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(file.toString(), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "t1,foil,A,1,1\\nt1,foil,Z,1,2 | line 5: trial 't1': the shape 'Z' is in no scene",
                "t1,foil,A,1,1\\nt1,foil,C,1,1 | 'A' and 'C' are in one cell",
                "t2,foil,A,1,1 | trial 't1' has no item 'foil'",
                "t1,Second!,A,1,1 | line 4: the items must be target and foil, or else first and second, but one is 'Second!'"
            })
    void namesAFaultInATestTrial(String lines, String message) throws IOException {
        ShapeScenes scenes = ShapeScenes.read(file(SCENES));
        Path file = file(TESTS + lines);
        assertThatThrownBy(() -> TestTrials.read(file, scenes))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(file.toString(), message);
    }

    @Test
    void aShapeIsOneHoweverItIsSpelled() throws IOException {
        // pandas writes 1.0 in just those columns that have a gap.
        assertThat(ShapeScenes.read(file("r1c1,r1c2\n1,2.0\n2,\n\u00e9,1.0\ne\u0301,\nφ,ϕ\n"))
                        .shapes())
                .containsExactlyInAnyOrder("1", "2", "\u00e9", "φ", "ϕ");
        assertThat(Arrangement.parse("e\u0301 Ａ").shapes()).containsExactly("\u00e9", "A");
        assertThatThrownBy(() -> Arrangement.parse("BA NA")).hasMessageContaining("'NA' cannot name a shape");
    }

    @ParameterizedTest
    @ValueSource(strings = {SCENES + "1,B,1,2\n1,A,1,1\n", "scene,r1c1,r1c2\n1,A,B\n2,C,\n1,A,B\n"})
    void aSceneMayBeShownAgain(String text) throws IOException {
        ShapeScenes scenes = ShapeScenes.read(file(text));
        assertThat(scenes.labels()).containsExactly("1", "2", "1 (2)");
        assertThat(scenes.get(2)).isEqualTo(scenes.get(0));
    }

    @Test
    void doesNotPoolTheScenesOfSeveralParticipants() throws IOException {
        Path file = file("subject,scene,r1c1,r1c2\n1,1,A,B\n2,2,A,B\n");
        assertThatThrownBy(() -> ShapeScenes.read(file))
                .hasMessageContaining("line 3: 'subject' has a second participant");
    }

    @ParameterizedTest
    @CsvSource({"is_target, FALSE, TRUE", "correct, 0.0, 1.0", "type, foil, Target"})
    void theTargetNeedNotBeShownFirst(String column, String foil, String target) throws IOException {
        ShapeScenes scenes = ShapeScenes.read(file(SCENES));
        TestTrials tests = TestTrials.read(
                file("trial,interval," + column + ",r1c1\nt,1," + foil + ",A\nt,2," + target + ",B\n"), scenes);
        assertThat(tests.hasTargets()).isTrue();
        assertThat(tests.get(0).target().shapes()).containsExactly("B");
    }

    private static TestTrials numbered(boolean hasTargets) {
        Arrangement item = Arrangement.parse("A");
        return new TestTrials(
                Stream.of("1", "2", "3")
                        .map(name -> new TestTrial(name, "Kind", item, item))
                        .toList(),
                hasTargets);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "participant,trial,correct\n1,1,1\n2,2,0\n3,3,1\n",
                "Subject,Trial,Accuracy,response_time\n1,1,TRUE,0.5\n2,2,FALSE,0.6\n3,3,TRUE,0.7\n",
                "participant,trial,item,correct\n1,2,1,1\n2,3,2,0\n3,1,3,1\n"
            })
    void readsAnswersThatOnlySayWhetherTheyWereRight(String text) throws IOException {
        Path file = file(text);
        Trials answers = Trials.read(folder, numbered(true).optionsFor(folder, TrialReadOptions.DEFAULT));
        assertThat(IntStream.range(0, 3)
                        .mapToObj(i -> answers.stimuli().get(answers.stimulusOf(i)) + answers.response(i)))
                .containsExactly("1YES", "2NO", "3YES");
        assertThatThrownBy(() -> numbered(false).optionsFor(file, TrialReadOptions.DEFAULT))
                .hasMessageContaining("the tests name no targets");
    }

    @Test
    void refusesAMissingColumnAndTooManyShapes() throws IOException {
        Path file = file("scene,shape,row\n1,A,1\n");
        assertThatThrownBy(() -> ShapeScenes.read(file)).hasMessageContaining("a column named 'column' is needed");
        List<Arrangement> many =
                IntStream.range(0, 65).mapToObj(i -> Arrangement.parse("s" + i)).toList();
        assertThatThrownBy(() -> ShapeScenes.of(many)).hasMessageContaining("65 shapes, but the most is 64");
    }

    @Test
    void writtenTablesReadBackWithNamesThatLookLikeFormulas() {
        Arrangement odd = Arrangement.parse("=1+1 é / . a,b");
        ShapeScenes scenes = ShapeScenes.of(List.of(odd));
        scenes.write(folder.resolve("scenes.csv"));
        assertThat(ShapeScenes.read(folder.resolve("scenes.csv")).asList()).containsExactly(odd);
        TestTrials tests = new TestTrials(List.of(new TestTrial("t", "Kind", odd, Arrangement.parse("é"))), false);
        tests.write(folder.resolve("tests.tsv"));
        assertThat(TestTrials.read(folder.resolve("tests.tsv"), scenes)).isEqualTo(tests);
    }

    @Test
    void countsPairsAtTheirOffsetsAndAnywhere() {
        SceneCounts counts = SceneCounts.of(ShapeScenes.of(Stream.of("A B", ". . / A B", "B A", "A")
                .map(Arrangement::parse)
                .toList()));
        Placement a = new Placement("A", 5, 5);
        Placement b = new Placement("B", 5, 6);
        assertThat(List.of(counts.of("A"), counts.together(b, a), counts.atOffset(a, b), counts.atOffset(b, a)))
                .containsExactly(4, 3, 2, 2);
    }

    @Test
    void anyColumnMaySayWhichItemIsRight() throws IOException {
        ShapeScenes scenes = ShapeScenes.read(Files.writeString(folder.resolve("s.csv"), "r1c1,r1c2\nA,B\n"));
        for (String right : List.of("correct,second,second", "is_old,0,1", "is_foil,1,0", "role,distractor,target")) {
            String[] cells = right.split(",", -1);
            Path file = Files.writeString(
                    folder.resolve("t.csv"),
                    "trial,item,r1c1," + cells[0] + "\nt,first,A," + cells[1] + "\nt,second,B," + cells[2] + "\n");
            TestTrials tests = TestTrials.read(file, scenes);
            assertThat(tests.hasTargets()).isTrue();
            assertThat(tests.get(0).target().placements())
                    .extracting(Placement::shape)
                    .containsExactly("B");
        }
    }
}
