package org.cog4j.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.data.TestFiles.fixture;
import static org.cog4j.core.data.TestFiles.table;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RdmTableTest {
    @TempDir
    Path folder;

    static Stream<Arguments> tables() {
        Labels letters = Labels.of("a", "b", "c");
        Labels none = Labels.positional(3);
        return Stream.of(
                arguments("0,1,2|1,0,3|2,3,0", none),
                arguments(",1.0,2.0|1.0,,3.0|2.0,3.0,", none),
                arguments("0,1,2|0,1,2|1,0,3|2,3,0", none),
                arguments("V1,V2,V3|0,1,2|1,0,3|2,3,0", none),
                arguments(",0,1,2|0,0,1,2|1,1,0,3|2,2,3,0", none),
                arguments("V1 V2 V3|1 0 1 2|2 1 0 3|3 2 3 0", none),
                arguments(",a,b,c|a,0,1,2|b,1,0,3|c,2,3,0", letters),
                arguments("   a b c|a  0 1 2|b  1 0 3|c  2 3 0", letters),
                arguments("Distances;;;||x;c;a;b|a;2,0;0;1|b;3;1;0|c;0;2;3", letters),
                arguments(",a,b,c|a,0,,|b,1,0,|c,2,3,0", letters),
                arguments(",a,b,c|a,NA,1,2|b,1,NA,3|c,2,3,NA", letters),
                arguments(",a,b,c|a,0,0,0|b,1,0,0|c,2,3,0", letters),
                arguments(",a,b,c|a,0,1,2|b,0,0,3|c,0,0,0", letters),
                arguments(",C,A,B|a,2,0,1|b,3,1,0|c,0,2,3", letters),
                arguments(",A,a,b|a,1,0,2|A,0,1,3|b,3,2,0", Labels.of("a", "A", "b")),
                arguments(
                        ",big.cat,X2cups,a_b|big cat,0,1,2|2cups,1,0,3|a-b,2,3,0",
                        Labels.of("big cat", "2cups", "a-b")),
                arguments(",3,1,2|3,0,1,2|1,1,0,3|2,2,3,0", Labels.of("3", "1", "2")),
                arguments(",1,2,3|1,0,1,2|2,1,0,3|3,2,3,0", Labels.of("1", "2", "3")));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void readsSquareTables(String text, Labels labels) {
        assertThat(Rdms.read(table(folder, text))).containsExactly(Rdm.of("table", labels, new double[] {1, 2, 3}));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(",a,b,c|a,0,1,2|b,1,0,3|c,2,4,0", "row 'b', column 'c' has 3, but the reverse has 4"),
                arguments(",a,b,c|a,0,1,2|b,1,0,|c,2,4,0", "row 'b', column 'c' has NaN"),
                arguments(",a,b|a,1,0.5|b,0.5,1", "has 1 for 'a', not 0; if these are similarities"),
                arguments(",a,a|a,0,1|a,1,0", "same label 'a'"),
                arguments(",a,b|a,0,1|c,1,0", "'b' only in the columns; 'c' only in the rows"),
                arguments("a,b,c|0,1,2|1,0,3|2,3,0", "both sides or neither"),
                arguments("a,0,1,2|b,1,0,3|c,2,3,0", "both sides or neither"),
                arguments("first,second,distance|a,b,1|a,c,2|b,c,3", "column 2 holds text; an RDM is a square"),
                arguments("0,1,2|1,0,3", "2 rows and 3 columns"),
                arguments("0,1,2,3,4|1,0,.1,.2,.3|2,.1,0,.4,.5|3,.2,.4,0,.6|4,.3,.5,.6,0", "may be labels"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFault(String text, String message) {
        assertThatThrownBy(() -> Rdms.read(table(folder, text))).hasMessageContainingAll("table.csv: ", message);
    }

    @Test
    void readsDistancesAlongALine() {
        Rdm line = Rdm.of("table", Labels.positional(5), (i, j) -> j - i);
        assertThat(Rdms.read(table(folder, "0,1,2,3,4|1,0,1,2,3|2,1,0,1,2|3,2,1,0,1|4,3,2,1,0")))
                .containsExactly(line);
    }

    @Test
    void tellsApartFilesOfOneName() {
        List<Path> files = Stream.of("a/rdm.csv", "b/rdm.csv", "b/other.csv", "a/all.npz", "b/all.npz")
                .map(folder::resolve)
                .toList();
        files.forEach(Rdm.of("ann", Labels.of("x", "y"), new double[] {1})::write);
        assertThat(Rdms.read(files).names())
                .map(name -> name.replace('\\', '/'))
                .containsExactly("a/rdm.csv", "b/rdm.csv", "other", "a/all.npz ann", "b/all.npz ann");
    }

    @Test
    void refusesToCountAFileTwice() {
        List<Path> files = List.of(table(folder, "0,1|1,0"), folder.resolve("./table.csv"));
        assertThatThrownBy(() -> Rdms.read(files)).hasMessageEndingWith("table.csv: is given twice");
    }

    @Test
    void namesBothFilesThatDoNotMatch() {
        List<Path> files = List.of(table(folder, "0,1|1,0"), fixture("labelled.npz"));
        assertThatThrownBy(() -> Rdms.read(files)).hasMessageContainingAll("table.csv", "labelled.npz", "2 items", "4");
    }
}
