package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.table;
import static org.cog4j.core.data.TestFiles.values;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternTableTest {
    private static final double[][] VALUES = {{1.5, -2.25}, {0.125, 4.5}, {7.5, 8.5}};

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "big cat,1.5,-2.25|café,0.125,4.5|3,7.5,8.5",
                "\ufeffimage,x,y\r|big cat,1.5,-2.25\r|café,0.125,4.5\r|3,7.5,8.5\r|",
                "image,x,y\rbig cat,1.5,-2.25\rcafe\u0301,0.125,4.5\r3,7.5,8.5",
                "sep=;|image;x;y|big cat;1,5;−2,25|café;0,125;4,5|3;7,5;8,5|;;|",
                "image\tx\ty|big cat\t1,5\t-2,25|café\t0,125\t4,5|3\t7,5\t8,5",
                "\"x\" \"y\"|\"big cat\" 1.5 -2.25|\"café\"   0.125   4.5|\"3\" 7.5 8.5",
                "# made by hand|Study 2,,||what, x, y,| \"big cat\" , 1.5, -2.25,|  |café, 125e-3, 4.5,|3, 7.5, 8.5,",
                "big cat,\"1,5\",\"-2,25\"|café,\"0,125\",\"4,5\"|3,\"7,5\",\"8,5\"",
                ",0,1|big cat,1.5,-2.25|café,0.125,4.5|3,7.5,8.5",
                "word,0,1|big cat,1.5,-2.25|café,0.125,4.5|3,7.5,8.5",
                ",image,x,y|0,big cat,1.5,-2.25|1,café,0.125,4.5|2,3,7.5,8.5",
                "\"\",image,x,y|1,big cat,1.5,-2.25|2,café,0.125,4.5|3,3,7.5,8.5",
                ",index,x,y|0,big cat,1.5,-2.25|1,café,0.125,4.5|2,3,7.5,8.5",
                ",,x,y|big cat,1,1.5,-2.25|café,1,0.125,4.5|3,2,7.5,8.5",
                "image,stim_num,runNumber,chunks,x,y|big cat,7,1,1,1.5,-2.25|café,5,1,1,0.125,4.5|3,9,2,2,7.5,8.5",
                "image,correct,v1,v2|big cat,True,1.5,-2.25|café,False,0.125,4.5|3,True,7.5,8.5",
                "x,y,word|1.5,-2.25,big cat|0.125,4.5,café|7.5,8.5,3",
                "x,y,image,run|1.5,-2.25,big cat,1|0.125,4.5,café,1|7.5,8.5,3,2",
            })
    void readsLabelledTablesAsPeopleSaveThem(String text) {
        Patterns patterns = Patterns.read(table(folder, text));
        assertThat(patterns.labels()).isEqualTo(Labels.of("big cat", "café", "3"));
        assertThat(values(patterns)).isDeepEqualTo(VALUES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cond 0.1 0.2 0.3|1 cat 1.5 2.5 0.3|2 dog 2.5 1.5 0.5|3 average 0.5 0.5 0.5",
                "cat,-1,0,1|dog,1,0,-1|average,1,1,0",
                "label,x,y,z|cat,0,1e-6,2e-6|dog,0,2e-6,1e-6|average,0,9e-6,1e-6"
            })
    void whatOnlyResemblesAHeaderOrAMeanIsRead(String text) {
        Patterns patterns = Patterns.read(table(folder, text));
        assertThat(patterns.labels()).isEqualTo(Labels.of("cat", "dog", "average"));
        assertThat(patterns.columns()).isEqualTo(3);
    }

    @Test
    void timesAboveTheChannelsAreNoPattern() {
        assertThat(Patterns.read(table(folder, "image,-0.1,0.0,0.1|cat,1.5,2.5,3.5|dog,2.5,1.5,0.5"))
                        .labels())
                .isEqualTo(Labels.of("cat", "dog"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "word,100,200,300|cat,1.5,2.5,3.5|dog,2.5,1.5,0.5 > may be a header",
                "Bild;-0,1;0;0,1|cat;1,5;2,5;3,5|dog;2,5;1,5;0,5 > may be a header",
                "cat,1.5,2.5|dog,2.5,1.5,0.5|cup,0.5,0.5,1.5|hat,1.5,0.5,1.5 > line 1",
                "image,x,y|cat,1.5,#DIV/0!|dog,2.5,#DIV/0!|cup,0.5,2.5 > '#DIV/0!' (line 2",
                "image,x,y|cat,1.5,-|dog,2.5,-|cup,0.5,2.5 > '-' (line 2",
                "image,x,y|cat,1.5,1.5|dog,2.5,0.5|Mean,2.0,1.0 > averages the others"
            },
            quoteCharacter = '"')
    void whatWouldAddOrLoseARowOrAChannelIsRefused(String text, String message) {
        assertThatThrownBy(() -> Patterns.read(table(folder, text))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,-2.25|0.125,4.5|7.5,8.5",
                "# x y| 1.5e+00 -2.25e+00| 1.25e-01  4.5| 7.5 8.5",
                "My first study||1,5 -2,25|0,125 4,5|7,5 8,5",
                "x,y|1.5,-2.25|0.125,4.5|7.5,8.5",
                "0,1|1.5,-2.25|0.125,4.5|7.5,8.5",
                "object,scene|1.5,-2.25|0.125,4.5|7.5,8.5",
                ",0,1|0,1.5,-2.25|1,0.125,4.5|2,7.5,8.5",
                "V1 V2|1 1.5 -2.25|2 0.125 4.5|3 7.5 8.5",
            })
    void takesNoIndexForALabelOrChannel(String text) {
        Patterns patterns = Patterns.read(table(folder, text));
        assertThat(patterns.labels().isPositional()).isTrue();
        assertThat(values(patterns)).isDeepEqualTo(VALUES);
    }

    @Test
    void readsWholeNumbersAsData() {
        assertThat(values(Patterns.read(table(folder, "1,2,3|2,4,6|3,1,0"))))
                .isDeepEqualTo(new double[][] {{1, 2, 3}, {2, 4, 6}, {3, 1, 0}});
    }

    @Test
    void readsUtf16() throws IOException {
        Path file =
                Files.writeString(folder.resolve("A.TXT"), "\ufeff猫\t1\t2\r\nb\t3\t4\r\n", StandardCharsets.UTF_16LE);
        assertThat(Patterns.read(file).labels()).isEqualTo(Labels.of("猫", "b"));
    }

    @Test
    void refusesOtherEncodings() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "a,1,2\ncafé,3,4", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Patterns.read(file)).hasMessageContaining("line 2 is not UTF-8");
    }

    @Test
    void averagesConditions() {
        Path file = table(folder, "x,Angle,half,y|1,90,1,2|5,10,1,5|3,90,2,6");
        Patterns means =
                Patterns.read(file, ReadOptions.DEFAULT.withCondition("angle").withDescriptors("half"));
        assertThat(means.labels()).isEqualTo(Labels.of("10", "90"));
        assertThat(values(means)).isDeepEqualTo(new double[][] {{5, 5}, {2, 4}});
        assertThatThrownBy(() -> Patterns.read(file, ReadOptions.DEFAULT.withCondition("tilt")))
                .hasMessageContainingAll("'tilt'", "'Angle'");
    }

    @Test
    void refusesConditionsThatDifferOnlyInCaseUnlessTheyAreLetters() {
        ReadOptions options = ReadOptions.DEFAULT.withCondition("c");
        assertThatThrownBy(() -> Patterns.read(table(folder, "c,x,y|face,1,2|cup,3,4|FACE,5,6"), options))
                .hasMessageContaining("'face' and 'FACE' differ only in letter case");
        assertThat(Patterns.read(table(folder, "c,x,y|a,1,2|A,3,4|a,5,6"), options)
                        .labels())
                .containsExactlyInAnyOrder("a", "A");
    }

    @Test
    void takesLabelsThatStartWithADigitFromAnyColumn() {
        assertThat(Patterns.read(table(folder, "x,y,word|1,2,cat|3,4,2cups|5,7,dog"))
                        .labels())
                .isEqualTo(Labels.of("cat", "2cups", "dog"));
    }

    @Test
    void keepsNamedFeaturesOfAnyKind() {
        assertThat(values(Patterns.read(table(folder, "image,legs,size,V1|a,4,0.5,1.5|b,2,2.5,3.5"))))
                .isDeepEqualTo(new double[][] {{4, 0.5, 1.5}, {2, 2.5, 3.5}});
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("", "empty"),
                arguments("label,x,y", "no table of numbers"),
                arguments("a,1,2|b,3,4|c,5", "line 3 has 2 cells"),
                arguments("a,1,2|b,3,4,9|c,5,6", "'9' (line 2, column 4)"),
                arguments("a,1,2|b,#DIV/0!,4|c,5,6", "'#DIV/0!' (line 2, column 2) is not a number"),
                arguments("1.5,2|oops,4|5.5,6", "'oops' (line 2, column 1)"),
                arguments("1.5,oops,3|2.5,4,5|5.5,6,7", "'oops' (line 1, column 2)"),
                arguments("oops,2.5|2.5,4.5|5.5,6.5", "'oops' (line 1, column 1)"),
                arguments("a,1,2|b,3,4f|c,5,6", "'4f'"),
                arguments("label,x,y|a,1 ms,2|b,3 ms,4", "'1 ms'"),
                arguments("label,x,y|a,1,2 ms|b,3,NA|c,4,NA", "'2 ms'"),
                arguments("a;1,234;2|b;3,456;4", "decimals or thousands"),
                arguments("a;1.234;2,5|b;3.456;4", "one decimal mark"),
                arguments("a,1,2|b,3,4|a,5,6", "items 1 and 3 have the same label 'a'"),
                arguments("a,1,2|,3,4|c,5,6", "item 2 has an empty label"),
                arguments("a,1,2|b,3,4|Total,4,6", "sums the others"),
                arguments("1,0.5,0.25|2,1.5,2.5|3,0.75,1.25", "labels or a channel"),
                arguments("image,scan,v1,v2|a,1,0.5,2.5|b,2,1.5,3.5", "'scan' may describe the rows or be a channel"),
                arguments("onset,v1,v2,v3,v4,v5,v6,v7,v8|2.5,1,2,3,4,5,6,7,8|5.5,8,7,6,5,4,3,2,1", "'onset' may"),
                arguments("image,alive,size|a,TRUE,0.5|b,FALSE,2.5", "write it as 1 and 0"),
                arguments("a,1,2|\"b,3,4|c,5,6", "line 2"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFault(String text, String message) {
        Path file = table(folder, text);
        assertThatThrownBy(() -> Patterns.read(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(message);
    }
}
