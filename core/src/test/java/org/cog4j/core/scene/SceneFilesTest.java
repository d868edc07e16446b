package org.cog4j.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
                "scene,R1C1,R1C2,R2C1,R3C1\n1,A,B,,\n2,NA,-,B,C\n"
            })
    void readsTheSameScenesHoweverTheyWereSaved(String text) throws IOException {
        Scenes scenes = Scenes.read(file(text));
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
                "2,D,300,1 | not pixels"
            })
    void namesAFaultInAScene(String line, String message) throws IOException {
        Path file = file(SCENES + line);
        assertThatThrownBy(() -> Scenes.read(file))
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
                "t1,second,A,1,1 | line 4: the items must be target and foil"
            })
    void namesAFaultInATestTrial(String lines, String message) throws IOException {
        Scenes scenes = Scenes.read(file(SCENES));
        Path file = file(TESTS + lines);
        assertThatThrownBy(() -> TestTrials.read(file, scenes))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(file.toString(), message);
    }

    @Test
    void refusesAMissingColumnAndTooManyShapes() throws IOException {
        Path file = file("scene,shape,row\n1,A,1\n");
        assertThatThrownBy(() -> Scenes.read(file)).hasMessageContaining("a column named 'column' is needed");
        List<Arrangement> many =
                IntStream.range(0, 65).mapToObj(i -> Arrangement.parse("s" + i)).toList();
        assertThatThrownBy(() -> Scenes.of(many)).hasMessageContaining("65 shapes, but the most is 64");
    }

    @Test
    void writtenTablesReadBackWithNamesThatLookLikeFormulas() {
        Arrangement odd = Arrangement.parse("=1+1 é / . a,b");
        Scenes scenes = Scenes.of(List.of(odd));
        scenes.write(folder.resolve("scenes.csv"));
        assertThat(Scenes.read(folder.resolve("scenes.csv")).asList()).containsExactly(odd);
        TestTrials tests = new TestTrials(List.of(new TestTrial("t", "Kind", odd, Arrangement.parse("é"))), false);
        tests.write(folder.resolve("tests.tsv"));
        assertThat(TestTrials.read(folder.resolve("tests.tsv"), scenes)).isEqualTo(tests);
    }

    @Test
    void countsPairsAtTheirOffsetsAndAnywhere() {
        SceneCounts counts = SceneCounts.of(Scenes.of(Stream.of("A B", ". . / A B", "B A", "A")
                .map(Arrangement::parse)
                .toList()));
        Placement a = new Placement("A", 5, 5);
        Placement b = new Placement("B", 5, 6);
        assertThat(List.of(counts.of("A"), counts.together(b, a), counts.atOffset(a, b), counts.atOffset(b, a)))
                .containsExactly(4, 3, 2, 2);
    }
}
