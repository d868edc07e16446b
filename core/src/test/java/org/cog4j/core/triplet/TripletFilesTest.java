package org.cog4j.core.triplet;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cog4j.core.triplet.TripletReadOptions.DEFAULT;
import static org.cog4j.core.triplet.TripletsTest.spelled;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.DimensionRatings.Kind;
import org.cog4j.core.triplet.TripletReadOptions.Ids;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TripletFilesTest {
    private static final TripletReadOptions PETS = DEFAULT.withObjects(Labels.of("cat", "dog", "eel", "fox"));

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("trials.txt"), text);
    }

    private void assertRefused(String text, TripletReadOptions options, String... words) throws IOException {
        Path file = file(text);
        assertThatThrownBy(() -> Triplets.read(file, options))
                .hasMessageContaining("trials.txt")
                .hasMessageContainingAll(words);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    @Test
    void everyLayoutGivesTheSameTrials() throws IOException {
        for (String text : List.of(
                "0 1 2\n3 1 0\n",
                "\ufeff# note\r\n0.0e+00  1.0e+00  2.0e+00\r\n\r\n3 1 0\r\n",
                "cat dog eel\nfox dog cat",
                "odd,kept_a,kept_b\n2,0,1\n0,3,1",
                "anchor;positive;negative\ncat;dog;eel\nfox;dog;cat",
                "image1\timage2\timage3\tchoice\tRT\tsubject_id\n1\t3\t2\t2\tNaN\tx\n1\t4\t2\t1\t\ty",
                "Image 1\tImage 2\tImage 3\tChoice\tSubject ID\n1\t3\t2\t2\tx\n1\t4\t2\t1\ty",
                ",right,middle,left,Response\n0,dog,eel,cat,middle\n1,cat,dog,eel,\n2,cat,dog,fox,Right",
                "Stim 1,Stim 2,Stim 3,chosen\nimg/eel.png,img/cat.png,img/dog.png,img/eel.png\n"
                        + "img/fox.png,img/dog.png,img/cat.png,img/cat.png",
                "a,b,c,choice\neel,cat,dog,0.0\nfox,dog,cat,2.0")) {
            assertThat(spelled(Triplets.read(file(text), PETS))).as(text).containsExactly("cat dog eel", "fox dog cat");
        }
    }

    @Test
    void aSlipOfCaseOrACopiedFileIsRefused() throws IOException {
        assertRefused(
                "a,b,c,choice\ncat,dog,eel,eel\nCat,dog,fox,fox", TripletReadOptions.DEFAULT, "'Cat'", "letter case");
        Path own = file("").resolveSibling("own.csv");
        Triplets.of(Labels.of("Turkey", "eel", "turkey"), new int[][] {{0, 1, 2}})
                .write(own);
        assertThat(Triplets.read(own).objects()).hasSize(3);
        Path file = file("a,b,c,choice\ncat,dog,eel,eel");
        Path copy = Files.copy(file, file.resolveSibling("trials (1).txt"));
        assertThatThrownBy(() -> Triplets.read(List.of(file, copy), TripletReadOptions.DEFAULT))
                .hasMessageContaining("count twice");
    }

    @Test
    void anAccentIsTheSameInEitherForm() throws IOException {
        Path file = file("a,b,c,choice\ncaf\u00e9,dog,eel,cafe\u0301\ncafe\u0301,dog,eel,eel");
        assertThat(spelled(Triplets.read(file))).containsExactly("dog eel caf\u00e9", "caf\u00e9 dog eel");
    }

    @Test
    void experimentsAreReadWithoutTheirOtherScreens() throws IOException {
        String psychoPy = """
                \ufeffparticipant,trial,left,middle,right,shared,trials.thisN,intro.keys,left.started,middle.started,right.started,%s,key.rt,
                ,,,,,,,space,,,,,,
                1,1,img/cat.png,img/eel.png,img/dog.png,0,0,,1.1,1.1,1.1,%s,0.9,
                1,2,img/cat.png,img/fox.png,img/dog.png,0,1,,2.1,2.1,2.1,%s,,
                1,3,img/fox.png,img/dog.png,img/cat.png,1,2,,3.1,3.1,3.1,%s,0.7,
                """;
        String jsPsych = """
                "rt","stimulus","response","trial_type","participant","left","middle","right"
                "801","<p>Which is odd, <b>""really""</b>?</p>","0","html-button-response","","","",""
                "902","","%s","html-button-response","1","img/cat.png","img/eel.png","img/dog.png"
                "903","","%s","html-button-response","1","img/cat.png","img/fox.png","img/dog.png"
                """;
        for (String text : List.of(
                psychoPy.formatted("key.keys", "down", "None", "right"),
                psychoPy.formatted("key.keys", "2", "None", "3"),
                psychoPy.formatted("mouse.clicked_name", "['middle']", "[]", "['right']"),
                jsPsych.formatted("1", "0"),
                jsPsych.formatted("ArrowDown", "arrowleft"))) {
            Triplets trials = Triplets.read(file(text), PETS);
            assertThat(spelled(trials)).as(text).containsExactly("cat dog eel", "fox dog cat");
            assertThat(trials.participants()).containsExactly("1", "1");
        }
    }

    @Test
    void aFirstRowThatMayBePandasHeaderMustBeExplained() throws IOException {
        Path file = Files.writeString(folder.resolve("trials.csv"), "0,1,2\n3,1,0\n0,1,2\n");
        assertThatThrownBy(() -> Triplets.read(file)).hasMessageContainingAll("line 1", "--columns 0,1,2");
        assertThat(spelled(Triplets.read(file, PETS.withColumns(List.of("0", "1", "2")))))
                .containsExactly("fox dog cat", "cat dog eel");
        assertThat(Triplets.read(file, PETS.withColumns(List.of("1", "2", "3"))).size())
                .isEqualTo(3);
    }

    @Test
    void fewTrialsConfirmNoOrder() {
        Doubts.Verdict order =
                Doubts.aboutOrder(Triplets.of(Labels.positional(4), new int[][] {{0, 1, 2}, {3, 1, 0}}), null);
        assertThat(order.isConfirmed()).isFalse();
        assertThat(order.doubt()).isEmpty();
    }

    @Test
    void aListOfObjectsKeepsItsOrderAndHasNoGaps() throws IOException {
        assertThat(ObjectList.read(file("\ufefffox\r\n ice cream \r\ncat\r\n\r\n")))
                .containsExactly("fox", "ice cream", "cat");
        Path saved = Files.writeString(
                folder.resolve("objects.csv"), "\ufeff# Exported\n\"bat, animal\",\n#ff0000,\nlabel,", UTF_16LE);
        assertThat(ObjectList.read(saved)).containsExactly("bat, animal", "#ff0000", "label");
        assertThatThrownBy(() -> ObjectList.read(file("uniqueID\nfox"))).hasMessageContainingAll("line 1", "header");
        assertThatThrownBy(() -> ObjectList.read(file("fox\n \ncat"))).hasMessageContainingAll("line 2", "blank");
        for (String bad : List.of("0\tfox\n1\tcat", "fox\nfox", "", "\n")) {
            Path file = file(bad);
            assertThatThrownBy(() -> ObjectList.read(file)).hasMessageContaining("trials.txt");
        }
    }

    @Test
    void aBadTrialIsNamedByItsLine() throws IOException {
        assertRefused("0 1 2\n\n0 1 7", PETS, "line 3", "id 7", "0 to 3");
        assertRefused("0 1 2\n1 3 1", PETS, "line 2", "twice");
        assertRefused("0 1 2\n1 -3 2", PETS, "line 2", "'-3'");
        assertRefused("0 1 2\n1 2.5 3", PETS, "line 2", "'2.5'");
        assertRefused("0 1 2\n1 NaN 3", DEFAULT, "line 2", "'NaN'");
        assertRefused("0 1 2\n0 1 3\n1 3", PETS, "line 3", "2 cells");
        assertRefused("a,b,c,choice\ncat,dog,eel,cat\ncat,dog,eel,fox", PETS, "line 3", "'fox'");
    }

    @Test
    void idsThatMayCountFromOneAreRefused() throws IOException {
        assertRefused("1 2 3\n4 2 1", PETS, "line 2", "--ids from-1");
        assertRefused("1 2 3", DEFAULT, "--ids from-0", "--ids from-1");
        assertRefused("1 2 3", DEFAULT.withObjects(Labels.of("3.jpg", "1.jpg", "2.jpg")), "--ids labels");
        assertThat(spelled(Triplets.read(file("1 2 4"), PETS.withIds(Ids.FROM_1))))
                .containsExactly("cat dog fox");
    }

    @Test
    void unclearColumnsAreRefused() throws IOException {
        assertRefused("reference,chosen,other\ncat,dog,eel", PETS, "--columns");
        assertRefused("0 5 9 2\n7 4 6 1\n8 5 4 2", DEFAULT, "--choice 4");
        assertRefused("a,b,c\ncat,dog,eel", PETS, "--choice", "--columns");
        assertRefused("a,b,c,choice\ncat,dog,eel,1\ncat,dog,fox,2", PETS, "--answers");
        assertRefused(lines(30, t -> t + " 40 " + (50 + t) + " " + (1 + t % 3)), DEFAULT, "--choice 4");
        assertRefused(lines(30, t -> t / 10 + " " + (10 + t) + " " + (50 + t) + " " + (90 + t)), DEFAULT, "2,3,4");
        assertRefused(lines(60, t -> t + " " + (t + 1) + " " + (t + 2)), DEFAULT, "without choices");
        assertThat(spelled(Triplets.read(
                        file("x,y,z,key\ncat,dog,eel,f"),
                        PETS.withColumns(List.of("x", "y", "z"))
                                .withChoice("key")
                                .withAnswers(List.of("f", "g", "h")))))
                .containsExactly("dog eel cat");
    }

    /** 600 objects in three groups. */
    private static Embedding groups() {
        double[][] weights = new double[600][3];
        UniformRandomProvider random = Seed.of(2).generator();
        IntStream.range(0, weights.length).forEach(i -> weights[i][random.nextInt(3)] = 1);
        return Embedding.of(Labels.positional(weights.length), weights);
    }

    /** Trials that {@link #groups} predicts, without its first and last objects. */
    private static List<int[]> grouped(int count) {
        Embedding groups = groups();
        PermutationSampler triples = new PermutationSampler(Seed.of(3).generator(), 599, 3);
        return Stream.generate(triples::sample)
                .filter(t -> t[0] * t[1] * t[2] > 0 && groups.similarity(t[0], t[1]) > groups.similarity(t[0], t[2]))
                .limit(count)
                .toList();
    }

    private static String text(List<int[]> trials, int first, int... order) {
        return lines(
                trials.size(),
                t -> IntStream.of(order)
                        .mapToObj(column -> Integer.toString(trials.get(t)[column] + first))
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void aFewLinesOfTheUsualLayoutNeedNoZero() throws IOException {
        TripletReadOptions checked = DEFAULT.withObjectsOf(groups());
        for (int count : new int[] {1, 3, 10, 100}) {
            List<int[]> trials = grouped(count);
            for (TripletReadOptions options : List.of(DEFAULT, checked)) {
                assertThat(Triplets.read(file(text(trials, 0, 0, 1, 2)), options)
                                .odd(0))
                        .isEqualTo(trials.get(0)[2]);
            }
        }
        assertRefused(text(grouped(10), 1, 0, 1, 2), checked, "better if they count from 1");
        assertRefused(text(grouped(200), 1, 0, 1, 2), DEFAULT, "--ids from-1");
        assertRefused("kept1 kept2 odd\n" + text(grouped(3), 0, 0, 1, 2), DEFAULT, "--ids from-1");
    }

    @Test
    void shortFilesAreAlsoCheckedTogether() throws IOException {
        TripletReadOptions checked = DEFAULT.withObjectsOf(groups());
        assertThat(Triplets.read(shortFiles(0, 0, 1, 2), checked).size()).isEqualTo(300);
        assertThatThrownBy(() -> Triplets.read(shortFiles(0, 2, 0, 1), checked.withIds(Ids.FROM_0)))
                .hasMessageContainingAll("p0.txt", "and 97 more", "--columns 2,3,1");
        assertThatThrownBy(() -> Triplets.read(shortFiles(1, 0, 1, 2), DEFAULT))
                .hasMessageContainingAll("p0.txt", "--ids from-1");
    }

    private List<Path> shortFiles(int first, int... order) throws IOException {
        List<int[]> trials = grouped(300);
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            files.add(Files.writeString(
                    folder.resolve("p" + i + ".txt"), text(trials.subList(3 * i, 3 * i + 3), first, order)));
        }
        return files;
    }

    @Test
    void anOddOneInAnotherColumnIsNoticed() throws IOException {
        UniformRandomProvider random = Seed.of(1).generator();
        PermutationSampler triples = new PermutationSampler(random, 40, 3);
        // Objects are kept together if their ids are close.
        List<int[]> rows = Stream.generate(triples::sample)
                .filter(t -> Math.abs(t[0] - t[1]) < Math.min(Math.abs(t[0] - t[2]), Math.abs(t[1] - t[2])))
                .limit(2000)
                .toList();
        String sound = lines(2000, t -> rows.get(t)[0] + " " + rows.get(t)[1] + " " + rows.get(t)[2]);
        List<String> expected = spelled(Triplets.read(file(sound)));
        String oddFirst = sound.replaceAll("(\\d+) (\\d+) (\\d+)", "$3 $1 $2");
        assertRefused(oddFirst, DEFAULT, "--columns 2,3,1");
        assertRefused(sound.replaceAll("(\\d+) (\\d+) (\\d+)", "$1 $3 $2"), DEFAULT, "--columns 1,3,2");
        assertThat(spelled(Triplets.read(file(oddFirst), DEFAULT.withColumns(List.of("2", "3", "1")))))
                .isEqualTo(expected);
    }

    @Test
    void whatIsWrittenIsReadWithoutOptions() {
        for (Labels objects : List.of(Labels.positional(5), Labels.of("4", "=a", "1", "b, c", "2"))) {
            Triplets trials =
                    Triplets.of(objects, new int[][] {{1, 2, 3}, {4, 2, 1}}).withParticipants(List.of("7", "9"));
            for (String name : List.of("t.txt", "t.npy", "t.csv", "t.tsv")) {
                trials.write(folder.resolve(name));
                Triplets read = Triplets.read(folder.resolve(name));
                assertThat(spelled(read.alignTo(objects))).as(name).isEqualTo(spelled(trials));
                assertThat(read.participants()).containsExactly("7", "9");
            }
        }
    }

    @Test
    void theRealFilesAreReadAndTheirAlteredCopiesRefused() throws IOException {
        Path things = Path.of(System.getProperty("cog4j.data", ""), "things");
        assumeTrue(Files.isDirectory(things), "the THINGS trials are not under cog4j.data");
        for (String name : List.of("repeats.txt", "trials_random.txt", "trials_by_participant.txt")) {
            assertThat(Triplets.read(things.resolve(name)).objects().size()).isEqualTo(1854);
            String text = Files.readString(things.resolve(name));
            assertRefused(text.replaceAll("(?m)^(\\d+) (\\d+) (\\d+)", "$3 $1 $2"), DEFAULT, "--columns 2,3,1");
        }
        TripletReadOptions checked = DEFAULT.withObjectsOf(Embedding.read(things.resolve("spose49.txt")));
        String few = String.join(
                "\n", Files.readAllLines(things.resolve("trials_random.txt")).subList(0, 200));
        assertThat(Triplets.read(file(few), checked).size()).isEqualTo(200);
        assertRefused(few.replaceAll("(\\d+) (\\d+) (\\d+)", "$3 $1 $2"), checked.withIds(Ids.FROM_0), "2,3,1");
    }

    @Test
    void aDimensionGetsItsCommonestRating() throws IOException {
        Path ratings = file("Dimension,Rating\n2,visual\n2,mixed\n1,Semantic\n1,semantic\n1,visual");
        assertThat(DimensionRatings.read(ratings).kinds()).containsExactly(Kind.SEMANTIC, Kind.UNCLEAR);
        Path gap = file("dimension,rating\n0,visual\n2,mixed");
        assertThatThrownBy(() -> DimensionRatings.read(gap)).hasMessageContaining("dimension 1 has no rating");
    }

    @Test
    void aFolderOfSessionsIsReadWithoutItsPractice() throws IOException {
        Path sessions = Files.createDirectory(folder.resolve("sessions"));
        Files.writeString(
                sessions.resolve("p1.csv"),
                "left,middle,right,practice.thisN,key_resp.keys\nx,y,z,0,left\na,b,c,,right\n");
        Files.writeString(
                sessions.resolve("p2.csv"),
                "left,middle,right,phase,key_resp.keys\nx,y,z,practice,left\na,b,c,test,down\n");
        Triplets trials = Triplets.read(sessions);
        assertThat(trials.objects()).containsExactly("a", "b", "c");
        assertThat(List.of(trials.odd(0), trials.odd(1))).containsExactly(2, 1);
    }

    @Test
    void anArrowMeansTheColumnOfItsName() throws IOException {
        Path file = Files.writeString(
                folder.resolve("arrows.csv"),
                "left,right,top,response\na,b,c,ArrowRight\na,b,c,ArrowUp\na,b,c,ArrowLeft\n");
        Triplets trials =
                Triplets.read(List.of(file), TripletReadOptions.DEFAULT.withColumns(List.of("left", "right", "top")));
        assertThat(List.of(trials.odd(0), trials.odd(1), trials.odd(2))).containsExactly(1, 2, 0);
    }

    @Test
    void keysAreNoObjects() throws IOException {
        Path file = Files.write(
                folder.resolve("keys.csv"),
                IntStream.range(0, 11)
                        .mapToObj(i -> i == 0
                                ? "reference,option1,option2,response"
                                : "r" + i + ",a" + i + ",b" + i + (i % 2 == 0 ? ",left" : ",right"))
                        .toList());
        assertThatThrownBy(() -> Triplets.read(file)).hasMessageContaining("seem to be keys");
    }
}
