package org.cog4j.core.choice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialFilesTest {
    private static final TrialReadOptions DEFAULT = TrialReadOptions.DEFAULT;
    private static final String FOUR = "ann a YES, ann b NO, bob a NO, bob b NO";

    @TempDir
    Path folder;

    private Path save(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Trials read(String text, TrialReadOptions options) {
        return Trials.read(save("t.csv", text), options);
    }

    private AbstractThrowableAssert<?, ?> refusal(String text, TrialReadOptions options) {
        return assertThatThrownBy(() -> read(text, options))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("t.csv");
    }

    @Test
    void namesThatDifferOnlyInCaseAreRefused() {
        refusal("participant,stimulus,response\nann,im1,yes\nbob,IM1,no", DEFAULT)
                .hasMessageContainingAll("stimuli", "'IM1'");
        refusal("participant,stimulus,response\nann,a,yes\nAnn,b,no", DEFAULT)
                .hasMessageContainingAll("participants", "'Ann'");
    }

    @Test
    void aCopiedFileIsRefusedThoughTwoPeopleMayAgree() throws IOException {
        String answers = "stimulus,response\na,yes\nb,no";
        List.of("p1.csv", "p2.csv").forEach(name -> save(name, answers));
        assertThat(Trials.read(folder).participants()).hasSize(2);
        Path again = Files.copy(
                folder.resolve("p1.csv"),
                Files.createDirectory(folder.resolve("other")).resolve("p1.csv"));
        assertThat(Trials.read(List.of(folder.resolve("p1.csv"), again), DEFAULT)
                        .participants())
                .hasSize(2);
        save("p1 - Copy.csv", answers);
        assertThatThrownBy(() -> Trials.read(folder)).hasMessageContainingAll("p1 - Copy.csv", "count twice");
    }

    private static String show(Trials trials) {
        return IntStream.range(0, trials.size())
                .mapToObj(t -> trials.participants().get(trials.participantOf(t)) + " "
                        + trials.stimuli().get(trials.stimulusOf(t)) + " " + trials.response(t))
                .sorted()
                .collect(Collectors.joining(", "));
    }

    private static List<Answer> truths(Trials trials) {
        return IntStream.range(0, trials.stimuli().size())
                .mapToObj(trials::truth)
                .toList();
    }

    @Test
    void longAndWideTablesAreAlike() {
        for (String text : List.of(
                "participant,stimulus,response\nann,a,1\nann,b,0\nbob,a,0\nbob,b,0\n",
                "\ufeffSubject ID;Image;Answer;\r\nann;a;TRUE;\r\nann;b;False;\r\n;;;\r\nbob;a;no;\r\nbob;b;0,0;\r\n",
                "My study\n\nsubject\titem\tchoice\nann\ta\tY\nann\tb\tN\nsubject\titem\tchoice\nbob\ta\tn\nbob\tb\tn\n",
                "\"subject\" \"item\" \"resp\"\n\"1\" ann a 1\n\"2\" ann b 0\n\"3\" bob a 0\n\"4\" bob b 0\n",
                "image,ann,bob\na,1,0\nb,0,0\n",
                ",image,size,ann,bob,truth\n0,a,2,1.0,0,1\n1,b,3,0.0,0,0\n",
                "participant,colour,a,b\nann,red,yes,no\nbob,blue,no,no\n")) {
            assertThat(show(read(text, DEFAULT))).as(text).isEqualTo(FOUR);
        }
    }

    @Test
    void aWideTableMustShowWhichWayItLies() {
        refusal(",a,b\nann,1,0\nbob,0,0\n", DEFAULT).hasMessageContaining("--participant 'column 1'");
        assertThat(show(read("who,a,b\nann,1,0\nbob,0,0\n", DEFAULT.withParticipant("who"))))
                .isEqualTo(FOUR);
        assertThat(show(read(",p1,p2\na,1,\nb,0,NA\n", DEFAULT))).isEqualTo("p1 a YES, p1 b NO, p2 b NONE");
        String withOutcome = "image,p1,p2,p3,p4,broke\na,1,1,1,0,1\nb,0,0,1,0,0\n";
        refusal(withOutcome, DEFAULT).hasMessageContaining("'broke' are named unlike");
        assertThat(truths(read(withOutcome, DEFAULT.withTruth("broke")))).containsExactly(Answer.YES, Answer.NO);
        refusal("image,p1,p2\na,1,0\nb,0,2\nc,1,1\n", DEFAULT).hasMessageContaining("line 3: '2' is a third answer");
    }

    @Test
    void readsPsychoPyWithCounterbalancedKeys() {
        String header =
                "\ufeffparticipant,trial,stimulus,truth,yes_key,no_key,correct_key,size,practice.thisN,trials.thisN,"
                        + "key_resp.keys,key_resp_2.keys,trials.key_resp_2.keys,key_resp_2.corr,image.started,participant,date,\n";
        save("ann_towers.csv", header + """
                ann,,,,,,,,,,space,,,,,ann,2025-01-01,
                ann,1,images/9.png,1,f,j,f,2,0,,,f,,1,1.5,ann,2025-01-01,
                ann,1,images/1.png,1,f,j,f,2,,0,,f,f,1,2.5,ann,2025-01-01,
                ann,2,images/2.png,0,f,j,j,3,,1,,None,None,0,3.5,ann,2025-01-01,
                """);
        save("bob_towers.csv", header + """
                bob,,,,,,,,,,space,,,,,bob,2025-01-01,
                bob,1,images\\2.png,0,j,f,f,3,,0,,['f'],['f'],1,2.5,bob,2025-01-01,
                bob,2,images\\1.png,1,j,f,j,2,,1,,j,j,1,3.5,bob,2025-01-01,
                """);
        save("stopped.csv", "\ufeffkey_resp.keys,participant,\nspace,cat,\n");
        save("ann_towers.log", "not a table");
        Trials trials = Trials.read(folder);
        assertThat(show(trials))
                .isEqualTo("ann images/1.png YES, ann images/2.png NONE, bob images/1.png YES, bob images/2.png NO");
        assertThat(truths(trials)).containsExactly(Answer.YES, Answer.NO);
        assertThat(trials.levels("Size")).containsExactly(2, 3, 3, 2);
        assertThat(String.join(" ", trials.notes())).contains("practice: 1", "stopped.csv");
        assertThat(Predictions.of("m", Labels.of("3", "2", "1"), new double[] {3, 2, 1})
                        .alignTo(trials)
                        .values())
                .containsExactly(1, 2);
        assertThatThrownBy(() -> Trials.read(folder, DEFAULT.withYes("f"))).hasMessageContaining("here 'f' means no");
    }

    @Test
    void readsJsPsychAsCsvAndJson() {
        save("ann.csv", """
                "rt","stimulus","response","trial_type","trial_index","truth","yes_key","no_key"
                "900","<p>Press f, ""falls"":</p>
                <img src='images/demo.png'>","f","html-keyboard-response","0","","",""
                "null","<div>+</div>","null","html-keyboard-response","1","1","f","j"
                "500","images/1.png","f","image-keyboard-response","2","1","f","j"
                "null","images/mask.png","null","image-keyboard-response","3","","",""
                "null","images/2.png","null","image-keyboard-response","4","0","f","j"
                "400","images/3","j","image-keyboard-response","5","0","f","j"
                "","","{""Q0"":""fun""}","survey-text","6","","",""
                """);
        save("bob.json", """
                [{"stimulus": "<p>Welcome</p>", "response": "j", "trial_type": "html-keyboard-response", "trial_index": 0},
                 {"stimulus": "<img src=\\"images/1.png\\"><p>Falls?</p>", "response": "ArrowLeft", "trial_index": 1,
                  "trial_type": "html-keyboard-response", "truth": 1, "yes_key": "right", "no_key": "left"},
                 {"stimulus": "<img src=\\"images/2.png\\"><p>Falls?</p>", "response": "arrowright", "trial_index": 2,
                  "trial_type": "html-keyboard-response", "truth": 0, "yes_key": "right", "no_key": "left"},
                 {"response": {"Q0": "fun"}, "trial_type": "survey-text", "trial_index": 3}]
                """);
        assertThat(show(Trials.read(folder)))
                .isEqualTo("ann images/1.png YES, ann images/2.png NONE, ann images/3 NO, bob images/1.png NO,"
                        + " bob images/2.png YES");
        save("bob.csv", "stimulus,response\n");
        assertThatThrownBy(() -> Trials.read(folder)).hasMessageContaining("count twice");
    }

    @Test
    void neverGuessesWhichResponseIsYes() {
        Predictions model = Predictions.of("m", Labels.of("a", "b"), new double[] {1, 0});
        String words = "subject,image,response\nann,a,Face\nann,b,house\nbob,a,house\nbob,b,house\n";
        String buttons =
                "trial_type,trial_index,stimulus,response\nimage-button-response,0,a,0\nimage-button-response,1,b,1\n";
        for (String text : List.of(words, buttons)) {
            assertThatThrownBy(() -> model.alignTo(read(text, DEFAULT))).hasMessageContaining("name it with --yes");
        }
        assertThat(show(read(words, DEFAULT.withYes("face")))).isEqualTo(FOUR);
        assertThat(show(read(words, DEFAULT.withNo("house")))).isEqualTo(FOUR);
        assertThat(show(read(buttons, DEFAULT.withYes("0")))).isEqualTo("t a YES, t b NO");
        refusal(words, DEFAULT.withYes("fell")).hasMessageContaining("'fell' is not in column 'response'");
        refusal("image,response,truth\na,f,1\nb,j,0\n", DEFAULT).hasMessageContaining("--yes");
        refusal(words + "bob,c,dunno\n", DEFAULT.withYes("face")).hasMessageContaining("line 6: 'dunno'");
        assertThat(read(words + "bob,c,dunno\n", DEFAULT.withYes("face").withNo("house"))
                        .unanswered())
                .isEqualTo(1);
    }

    @Test
    void findsTrueAnswers() {
        for (String text : List.of(
                "subject,image,response,correct\nann,a,1,1\nann,b,0,1\nbob,a,0,0\nbob,b,0,1\n",
                "subject,image,response,correct\nann,a,1,1\nann,b,0,0\nbob,a,0,1\nbob,b,0,0\n",
                "subject,image,key.keys,corrAns\nann,a,f,f\nann,b,j,j\nbob,a,j,f\nbob,b,j,j\n",
                "subject,image,key,truth,correct_key\nann,a,f,1,f\nann,b,j,0,j\nbob,a,f,1,j\nbob,b,f,0,f\n")) {
            Trials trials = read(text, DEFAULT);
            assertThat(show(trials)).as(text).isEqualTo(FOUR);
            assertThat(truths(trials)).as(text).containsExactly(Answer.YES, Answer.NO);
        }
        refusal("subject,image,key,corrAns\nann,a,f,f\nbob,a,j,j\n", DEFAULT).hasMessageContaining("counterbalanced");
        Path outcomes = save("o.csv", "image,fell,blocks\nc.jpg,1,2\nb.jpg,0,3\na.jpg,1,4\n");
        Trials trials = read("image,ann,bob\na,1,0\nb,0,0\n", DEFAULT.withTruthFile(outcomes));
        assertThat(truths(trials)).containsExactly(Answer.YES, Answer.NO);
        assertThat(trials.splitBy("blocks").get("4").stimuli()).containsExactly("a");
    }

    @Test
    void namesWhatIsMalformedOrAmbiguous() {
        refusal("subject,image,response,answer\nann,a,1,0\nann,b,0,1\n", DEFAULT)
                .hasMessageContaining("'response', 'answer'");
        refusal("subject,image,pressed\nann,a,1\n", DEFAULT).hasMessageContaining("--response");
        refusal("image,pressed,correct\na,1,1\nb,0,1\n", DEFAULT).hasMessageContaining("--response");
        refusal("who,image,response\n1,a,1\n1,b,0\n1,c,1\n2,a,0\n2,b,0\n2,c,1\n", DEFAULT)
                .hasMessageContaining("if 'who' does");
        refusal("subject,image,response\nann,a,1\nann,b\nann,c,1\n", DEFAULT)
                .hasMessageContaining("line 3 has 2 cells");
        refusal("subject,image,response\nann,a,1\nann,,1\n", DEFAULT)
                .hasMessageContaining("line 3: there is a response");
        refusal("subject,image,response\nann,a,1\n,a,1\nbob,a,0\n", DEFAULT)
                .hasMessageContaining("line 3: there is no participant");
        refusal("subject,image,response\n", DEFAULT).hasMessageContaining("no rows");
        refusal("subject,image,response\nann,a,1\n", DEFAULT.where("image", "z"))
                .hasMessageContaining("no row is left");
        assertThatThrownBy(() -> Trials.read(save("t.json", "[{\"a\": 1},\n{"))).hasMessageContaining("JSON at line 2");
    }

    @Test
    void readsPredictions() {
        Predictions readout = Predictions.read(save("net.csv", "label,probability,prediction\na,0.4,1\nb,0.1,0\n"))
                .get(0);
        assertThat(readout.name()).isEqualTo("net");
        assertThat(readout.values()).containsExactly(0.4, 0.1);
        assertThat(readout.answer(0)).isEqualTo(Answer.YES);
        assertThat(Predictions.read(save("m.csv", "image;kind;vgg;vit\na;red;0,25;3\nb;blue;0,5;-1\n")))
                .extracting(model -> model.name() + " " + model.values()[0] + " " + model.hasAnswers())
                .containsExactly("vgg 0.25 true", "vit 3.0 false");
        Path words = save("w.csv", "label,probability,prediction\na,0.9,stands\nb,0.1,falls\n");
        assertThatThrownBy(() -> Predictions.read(List.of(words), DEFAULT.withYes("falls")))
                .hasMessageContaining("must rise with yes");
        assertThatThrownBy(() -> Predictions.read(save("x.csv", "label,net\na,1\nb,oops\n")))
                .hasMessageContaining("line 3: 'oops'");
    }

    @Test
    void findsLabelsWithoutConfusingFolders() {
        Labels wanted = Labels.of("cats/1.jpg");
        assertThat(Labels.of("/data/dogs/1.jpg", "/data/cats/1.jpg")
                        .find(wanted, "A", "B")
                        .sourceOf(0))
                .isEqualTo(1);
        assertThatThrownBy(() -> Labels.of("dogs/1.jpg").find(wanted, "A", "B")).hasMessageContaining("A lacks 1");
        assertThatThrownBy(() -> Labels.of("1").find(Labels.of("cats/1.jpg", "dogs/1.jpg"), "A", "B"))
                .hasMessageContaining("could be any of");
    }
}
