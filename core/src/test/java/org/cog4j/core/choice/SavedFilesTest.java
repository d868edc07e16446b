package org.cog4j.core.choice;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One small experiment and one model, as different people save them. */
class SavedFilesTest {
    private static final String ROWS = "p1,a,1\np1,b,0\np1,c,1\np2,a,1\np2,b,0\np2,c,0\np3,a,0\np3,b,0\np3,c,1\n";
    private static final String LONG = "subject,image,response\n" + ROWS;
    private static final String ANSWERS = "YES NO YES YES NO NO NO NO YES";

    @TempDir
    Path folder;

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("t.csv"), text);
    }

    private void assertSameExperiment(String... texts) throws IOException {
        for (String text : texts) {
            Trials trials = Trials.read(save(text));
            assertThat(trials.participants()).as(text).containsExactly("p1", "p2", "p3");
            assertThat(trials.stimuli()).as(text).containsExactly("a", "b", "c");
            assertThat(trials.size() - trials.unanswered()).as(text).isEqualTo(9);
            String[] answers = new String[9];
            IntStream.range(0, trials.size())
                    .filter(t -> trials.response(t) != Answer.NONE)
                    .forEach(t -> answers[3 * trials.participantOf(t) + trials.stimulusOf(t)] =
                            trials.response(t).name());
            assertThat(String.join(" ", answers)).as(text).isEqualTo(ANSWERS);
            trials.requireKnownYes();
        }
    }

    @Test
    void findsColumnsWithUnusualNames() throws IOException {
        for (String header : List.of(
                "ID,Item,Answer",
                "subj_idx,stimName,resp",
                "Participant Private ID,Stimulus Name,Response",
                "user_id,tower_id,falls",
                "participant_number,trial_image,participant_response",
                "observer_id,Bild,judgment")) {
            assertSameExperiment(header + "\n" + ROWS);
        }
        for (String header :
                List.of("subject,image,score", "subject,image,is_correct_response", "subject,trial,response")) {
            assertThatThrownBy(() -> Trials.read(save(header + "\n" + ROWS)))
                    .hasMessageContaining("no column is known");
        }
        assertThatThrownBy(() -> Trials.read(save("x1,x2,response\n" + ROWS))).hasMessageContaining("--stimulus");
    }

    @Test
    void readsCustomaryWordsAndCodesForGaps() throws IOException {
        assertSameExperiment(
                LONG.replace(",0", ",-1"),
                LONG.replace(",1", ",Falls").replace(",0", ",stands"),
                LONG.replace(",1", ",WAHR").replace(",0", ",FALSCH"),
                LONG + "p3,a,-99\np3,b,.\np3,c,no response\n");
        Path words = save(LONG.replace(",1", ",unstable").replace(",0", ",stable"));
        assertThat(Trials.read(words, TrialReadOptions.DEFAULT.withYes("stable"))
                        .response(0))
                .isEqualTo(Answer.NO);
        assertThat(Trials.read(save(LONG.replace(",1", ",+").replace(",0", ",-")))
                        .unanswered())
                .isZero();
        assertThatThrownBy(() -> Trials.read(save(LONG + "p3,a,-1\n"))).hasMessageContaining("'-1' is a third answer");
        assertThat(Trials.read(save("subject,image,response\n1,7,1\n1.0,7.0,0\n")))
                .hasToString("2 trials of 1 participants on 1 stimuli");
    }

    @Test
    void leavesOutPracticeHoweverItIsMarked() throws IOException {
        assertSameExperiment(
                "subject,image,response,practice\np1,d,1,1\n" + ROWS.replace("\n", ",0\n"),
                "subject,image,response,trial_type\np1,d,1,Practice\n" + ROWS.replace("\n", ",main\n"),
                "subject,image,response,condition\np1,d,1,practice\n" + ROWS.replace("\n", ",unpracticed\n"),
                "subject,image,response,condition\n"
                        + ROWS.replaceAll("(p1.*)", "$1,practice").replaceAll("(p[23].*)", "$1,control"));
    }

    @Test
    void aWideTablesOutcomesAndTotalsAreNoPeople() throws IOException {
        for (String outcome : List.of("answer", "fell", "correct", "majority_response")) {
            assertSameExperiment("image,p1,p2,p3," + outcome + "\na,1,1,0,1\nb,0,0,0,0\nc,1,0,1,1\n");
        }
        assertSameExperiment(
                "image,p1,p2,p3\na,1,1,0\nb,0,0,0\nc,1,0,1\nTotal,2,1,1\nMean,0.67,0.33,0.33\n",
                "subject,a,b,c,accuracy\np1,1,0,1,1\np2,1,0,0,0.67\np3,0,0,1,0.33\n");
        assertThat(Trials.read(save("image,ann,bob,cat,dan,answer\na,1,1,0,1,1\nb,0,0,1,0,0\n"))
                        .participants())
                .containsExactly("ann", "bob", "cat", "dan");
        assertThat(Trials.read(save("subject,dog,target,model\nann,1,0,1\nbob,0,1,0\n"))
                        .stimuli())
                .hasSize(3);
    }

    @Test
    void findsTheOneModelOfATable() throws IOException {
        Labels stimuli = Labels.of("3", "2", "1");
        for (String text : List.of(
                "label,probability\n3,0.75\n2,0.25\n1,0.5\nTotal,1.5\n",
                "label,probability\n3,0.75\n2,0.25\n1,0.5\n,1.5\n",
                "3,0.75\n2,0.25\n1,0.5\n",
                "label,probability\n3,75%\n2,25 %\n1,50%\n",
                "\"\",\"nr\",\"p\"\n\"1\",3,0.75\n\"2\",2,0.25\n\"3\",1,0.5\n",
                "Unnamed: 0,image,net,y_true,size\n0,3,0.75,1,4\n1,2,0.25,0,5\n2,1,0.5,0,6\n",
                "file,label,net\n3,1,0.75\n2,0,0.25\n1,1,0.5\n",
                "image,prediction,p_fall\n3,1,0.75\n2,0,0.25\n1,0,0.5\n")) {
            assertThat(Predictions.read(save(text))).as(text).singleElement().satisfies(model -> {
                assertThat(model.labels()).isEqualTo(stimuli);
                assertThat(model.values()).containsExactly(0.75, 0.25, 0.5);
                assertThat(model.answer(0)).isEqualTo(Answer.YES);
            });
        }
        assertThatThrownBy(() -> Predictions.read(save("image,prediction,probability\na,1,0.99\nb,0,0.8\nc,1,0.7\n")))
                .hasMessageContaining("confidence in each answer");
    }

    /** Long files are read in pieces, which must not show. */
    @Test
    void aLongFileKeepsItsRowsAndLineNumbers() throws IOException {
        int rows = 24_000;
        for (String note : List.of("x".repeat(60), "\"" + "p0,s0,1,x\n".repeat(6) + "\"")) {
            String text = IntStream.range(0, rows)
                    .mapToObj(i -> "p" + i / 100 + ",s" + i % 100 + "," + i % 7 % 2 + "," + note)
                    .collect(Collectors.joining("\r\n", "\ufeffMy study\r\n\r\nsubject,image,response,note\r\n", ""));
            for (Path file :
                    List.of(save(text), Files.writeString(folder.resolve("u.csv"), text.substring(1), UTF_16))) {
                Trials trials = Trials.read(file);
                assertThat(trials.size()).isEqualTo(rows);
                assertThat(IntStream.range(0, rows)
                                .allMatch(i -> trials.participantOf(i) == i / 100
                                        && trials.stimulusOf(i) == i % 100
                                        && trials.response(i) == Answer.of(i % 7 % 2 == 1)))
                        .isTrue();
            }
            for (String fault : List.of("p0,s0,2,x", "p0,s0")) {
                assertThatThrownBy(() -> Trials.read(save(text + "\r\n" + fault)))
                        .hasMessageContaining("line " + (text.lines().count() + 1));
            }
        }
    }
}
