package org.cog4j.core.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One experiment, saved in many ways: two people see four towers, of which the first two fall, and each errs once. */
class KeysAndTruthsTest {
    private static final TrialReadOptions PLAIN = TrialReadOptions.DEFAULT;

    private record Row(int person, int tower) {
        boolean falls() {
            return tower < 2;
        }

        boolean isRight() {
            return tower != person;
        }

        boolean saysYes() {
            return falls() == isRight();
        }

        /** The second person has the keys the other way round. */
        char key(boolean yes, String keys) {
            return keys.charAt(yes == (person == 0) ? 0 : 1);
        }
    }

    private static final List<Row> ROWS =
            IntStream.range(0, 8).mapToObj(i -> new Row(i / 4, i % 4)).toList();

    @TempDir
    Path folder;

    private Path save(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path trials(String columns, Function<Row, String> cells) throws IOException {
        return save(
                "trials.csv",
                ROWS.stream()
                        .map(row -> "p" + row.person + ",t" + row.tower + "," + cells.apply(row))
                        .collect(Collectors.joining("\n", "participant,stimulus," + columns + "\n", "\n")));
    }

    private TrialReadOptions withTruthFile() throws IOException {
        return PLAIN.withTruthFile(save("truth.csv", "label,falls,size\nt0,1,2\nt1,1,3\nt2,0,2\nt3,0,3\n"));
    }

    private static int bit(boolean value) {
        return value ? 1 : 0;
    }

    private static void assertReadRight(Trials trials) {
        assertThat(IntStream.range(0, trials.size()).mapToObj(trials::response))
                .isEqualTo(ROWS.stream().map(row -> Answer.of(row.saysYes())).toList());
        assertThat(IntStream.range(0, 4).mapToObj(trials::truth))
                .containsExactly(Answer.YES, Answer.YES, Answer.NO, Answer.NO);
    }

    @Test
    void theKeysNamesLeaveTheTruthAsItIs() throws IOException {
        assertReadRight(Trials.read(
                trials("response", row -> row.saysYes() ? "2" : "1"),
                withTruthFile().withYes("2").withNo("1")));
        assertReadRight(Trials.read(
                trials("response,truth", row -> (row.saysYes() ? "f," : "j,") + (row.falls() ? "falls" : "stands")),
                PLAIN.withYes("f")));
        Path unknown =
                trials("response,truth", row -> (row.saysYes() ? "s," : "d,") + (row.falls() ? "same" : "different"));
        assertThatThrownBy(() -> Trials.read(unknown, PLAIN.withYes("s")))
                .hasMessageContaining("write them as 1 and 0");
    }

    @Test
    void counterbalancedButtonsAreNoAnswers() throws IOException {
        assertReadRight(Trials.read(trials(
                "response,truth,correct_key",
                row -> row.key(row.saysYes(), "10") + "," + bit(row.falls()) + "," + row.key(row.falls(), "10"))));
    }

    @Test
    void oneKeyForYesIsRefusedWhereTheRowsShowThatItChanged() throws IOException {
        Path marked = trials(
                "response,truth,correct",
                row -> row.key(row.saysYes(), "fj") + "," + bit(row.falls()) + "," + bit(row.isRight()));
        assertThatThrownBy(() -> Trials.read(marked, PLAIN.withYes("f")))
                .hasMessageContainingAll("4 of 8", "counterbalanced");
        Path buttons = trials(
                "response,truth,correct",
                row -> row.key(row.saysYes(), "10") + "," + bit(row.falls()) + "," + bit(row.isRight()));
        assertThatThrownBy(() -> Trials.read(buttons)).hasMessageContainingAll("4 of 8", "counterbalanced");
        assertReadRight(Trials.read(
                trials("key.keys,probe.corr", row -> (row.saysYes() ? "f," : "j,") + row.tower / (row.person + 1) % 2),
                withTruthFile().withYes("f")));
        Path keyed =
                trials("response,correct_key", row -> row.key(row.saysYes(), "fj") + "," + row.key(row.falls(), "fj"));
        assertThatThrownBy(() -> Trials.read(keyed, withTruthFile().withYes("f")))
                .hasMessageContainingAll("4 of 8", "counterbalanced");
        assertReadRight(Trials.read(
                trials("response,correct", row -> (row.saysYes() ? "f," : "j,") + bit(row.isRight())),
                withTruthFile().withYes("f")));
    }

    @Test
    void marksMayBeWords() throws IOException {
        for (List<String> marks :
                List.of(List.of("FALSCH", "WAHR"), List.of("incorrect", "correct"), List.of("0", "1"))) {
            Path file = trials("response,correct", row -> bit(row.saysYes()) + "," + marks.get(bit(row.isRight())));
            assertReadRight(Trials.read(file));
            assertReadRight(Trials.read(file, PLAIN.withTruth("correct")));
        }
    }

    @Test
    void thePhaseAfterPracticeIsKept() throws IOException {
        assertReadRight(Trials.read(trials(
                "response,truth,phase",
                row -> bit(row.saysYes()) + "," + bit(row.falls())
                        + (row.tower % 2 == 0 ? ",baseline" : ",post-practice"))));
    }

    @Test
    void rowsAreChosenByAColumnOfTheTruthFile() throws IOException {
        assertThat(Trials.read(
                                trials("response", row -> "" + bit(row.saysYes())),
                                withTruthFile().where("size", "3"))
                        .stimuli())
                .containsExactly("t1", "t3");
        assertThat(Trials.read(
                                save("wide.csv", "image,p1,p2\nt0,1,1\nt1,1,0\nt2,0,1\nt3,0,0\n"),
                                withTruthFile().where("size", "3"))
                        .stimuli())
                .containsExactly("t1", "t3");
    }

    @Test
    void picturesThatAreOnlyWatchedAreNoRivalStimuli() throws IOException {
        assertThat(Trials.read(save("p1.csv", "image,stimulus,key_resp.keys\na.png,,\nb.png,,\n,t1,f\n,t2,j\n"))
                        .stimuli())
                .containsExactly("t1", "t2");
    }

    @Test
    void noColumnOfPredictionsIsLostUnsaid() throws IOException {
        List<Predictions> models = Predictions.read(
                save("m.csv", "label,falls,words,net\nt0,1,falls,0.9\nt1,1,stands,0.4\nt2,0,stands,0.1\n"));
        assertThat(models).extracting(Predictions::name).containsExactly("net");
        assertThat(models.get(0).notes()).singleElement().asString().endsWith("not from 'falls', 'words'.");
        assertThat(Predictions.read(save("m.csv", "label,p_stands,p_falls,prediction\nt0,0.1,0.9,1\nt1,0.6,0.4,0\n"))
                        .get(0)
                        .values())
                .containsExactly(0.9, 0.4);
        assertThat(Predictions.read(save("m.csv", "label,response,confidence\nt0,1,0.9\nt1,0,0.8\n"))
                        .get(0)
                        .values())
                .containsExactly(1, 0);
        Path unsure = save("m.csv", "label,resnet,vgg,answer\nt0,0.1,0.9,1\nt1,0.6,0.4,0\n");
        assertThatThrownBy(() -> Predictions.read(unsure)).hasMessageContaining("in 'answer' or in 'resnet', 'vgg'");
    }
}
