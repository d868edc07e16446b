package org.cog4j.models.readout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.work.Parallel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadoutTest {
    private static final Patterns TRAIN = uniform(300, 3, 1);
    private static final Patterns TEST = uniform(300, 3, 2);

    @Test
    void onlyHiddenUnitsLearnExclusiveOr() {
        Function<double[], String> rule = x -> x[0] * x[1] > 0 ? "same" : "other";
        Readout multilayer = ReadoutTrainer.multilayer().train(TRAIN, classes(TRAIN, rule));
        assertThat(multilayer.accuracy(TEST, classes(TEST, rule))).isGreaterThan(0.93);
        assertThat(ReadoutTrainer.logistic().train(TRAIN, classes(TRAIN, rule)).accuracy(TEST, classes(TEST, rule)))
                .isLessThan(0.65);
    }

    @Test
    void aLinearReadoutReportsItsStartAndItsEnd() {
        Labels labels = Labels.of("a", "b", "c");
        List<String> reports = new ArrayList<>();
        ReadoutTrainer.ridge()
                .withProgress((task, done, total) -> reports.add(done + " of " + total))
                .withPenalty(1)
                .withSeed(Seed.of(1))
                .train(Patterns.of(labels, new double[][] {{1}, {2}, {4}}), Targets.values(labels, new double[] {1, 2, 3
                }));
        assertThat(reports).containsExactly("0 of 1", "1 of 1");
    }

    @Test
    void severalClassesGetAColumnEach() {
        Function<double[], String> rule = x -> x[0] < -0.3 ? "c10" : x[0] < 0.3 ? "c2" : "c1";
        for (ReadoutTrainer trainer : List.of(ReadoutTrainer.logistic(), ReadoutTrainer.multilayer())) {
            Readout readout = trainer.train(TRAIN, classes(TRAIN, rule));
            Patterns probabilities = readout.predict(TEST);
            assertThat(probabilities.channelNames()).containsExactly("c1", "c2", "c10");
            assertThat(probabilities.labels()).isEqualTo(TEST.labels());
            assertThat(Arrays.stream(probabilities.row(0)).sum()).isCloseTo(1, within(1e-12));
            assertThat(readout.accuracy(TEST, classes(TEST, rule))).isGreaterThan(0.93);
        }
    }

    @Test
    void multilayerRegressionLearnsOutputsOfAnyUnit() {
        Function<double[], double[]> rule = x -> new double[] {1e6 + 1e3 * Math.abs(x[0]), 1e-6 * x[1] * x[1]};
        Readout readout = ReadoutTrainer.multilayer().train(TRAIN, values(TRAIN, rule));
        assertThat(readout.rSquared(TEST, values(TEST, rule))).isGreaterThan(0.98);
    }

    @Test
    void multilayerAbsoluteDeviationsResistOutliers() {
        Targets spoilt = values(TRAIN, x -> new double[] {Math.abs(x[0]) + ((int) (1e6 * x[2]) % 10 == 0 ? 100 : 0)});
        Readout readout =
                ReadoutTrainer.multilayer().withLeastAbsoluteDeviations().train(TRAIN, spoilt);
        assertThat(readout.meanAbsoluteError(TEST, values(TEST, x -> new double[] {Math.abs(x[0])})))
                .isLessThan(0.05);
    }

    @Test
    void noiseInManyChannelsGivesNoConfidence() {
        Patterns wide = uniform(40, 5000, 3);
        Targets coin = classes(uniform(40, 1, 4), x -> x[0] > 0 ? "heads" : "tails");
        Patterns probabilities = ReadoutTrainer.logistic().train(wide, coin).predict(uniform(40, 5000, 5));
        assertThat(Arrays.stream(probabilities.toMatrix().data)
                        .map(p -> Math.abs(p - 0.5))
                        .average()
                        .orElseThrow())
                .isLessThan(0.2);
    }

    @Test
    void theNumberOfThreadsDoesNotMatter() {
        Patterns x = uniform(1500, 100, 6);
        Targets targets = classes(x, row -> row[0] + row[1] * row[2] > 0 ? "a" : "b");
        int threads = Parallel.threads();
        try {
            Parallel.useThreads(1);
            double[] alone =
                    ReadoutTrainer.logistic().train(x, targets).predict(x).toMatrix().data;
            Parallel.useThreads(3);
            assertThat(ReadoutTrainer.logistic().train(x, targets).predict(x).toMatrix().data)
                    .isEqualTo(alone);
        } finally {
            Parallel.useThreads(threads);
        }
    }

    @Test
    void aSavedReadoutPredictsExactlyAsBefore(@TempDir Path folder) {
        Patterns x = uniform(40, 2, 7).withChannelNames(List.of("width", "height"));
        List<Long> left = new ArrayList<>();
        Readout readout = ReadoutTrainer.multilayer()
                .withHidden(3, 2)
                .withWeightDecay(0.1)
                .withProgress((task, done, total) -> left.add(total - done))
                .train(x, classes(x, row -> row[0] > 0 ? "falls" : "stands").withPositive("falls"));
        assertThat(left).doesNotHaveDuplicates().endsWith(0L);
        readout.write(folder.resolve("readout.safetensors"));
        Readout read = Readout.read(folder.resolve("readout.safetensors"));
        assertThat(read.predict(x.selectChannels(List.of("height", "width"))).toMatrix().data)
                .isEqualTo(readout.predict(x).toMatrix().data);
        assertThat(read.classes()).containsExactly("stands", "falls");
        assertThat(read.settings()).isEqualTo(readout.settings());
        new Safetensors(Map.of(), Map.of()).write(folder.resolve("other.safetensors"));
        assertThatThrownBy(() -> Readout.read(folder.resolve("other.safetensors")))
                .hasMessageContaining("not a saved readout");
    }

    @Test
    void classesAreScoredInAnyLetterCaseButNotUnderOtherNames() {
        Function<List<String>, Targets> named = names -> classes(TRAIN, x -> names.get(x[0] > 0 ? 1 : 0));
        LinearTrainer trainer = ReadoutTrainer.logistic().withPenalty(1e-4);
        Readout pets = trainer.train(TRAIN, named.apply(List.of("cat", "dog")).withPositive("Cat"));
        assertThat(pets.outputNames()).containsExactly("cat");
        assertThat(pets.accuracy(TRAIN, named.apply(List.of("CAT", "Dog")))).isGreaterThan(0.97);
        assertThat(pets.accuracy(TRAIN, named.apply(List.of("cat", "eel")))).isBetween(0.4, 0.6);
        assertThat(pets.accuracy(TRAIN, named.apply(List.of("0", "1")))).isNaN();
        Readout letters = trainer.train(TRAIN, named.apply(List.of("a", "A")));
        assertThat(letters.accuracy(TRAIN, named.apply(List.of("A", "a")))).isLessThan(0.03);
    }

    /** It was fitted to y = 2a − b + 1. */
    @Test
    void opensTheFirstFormat() throws URISyntaxException {
        Readout readout = Readout.read(
                Path.of(ReadoutTest.class.getResource("version-1.safetensors").toURI()));
        Patterns x = Patterns.of(Labels.of("item"), new double[][] {{5, 4}}).withChannelNames(List.of("b", "a"));
        assertThat(readout.predict(x).get(0, 0)).isCloseTo(4, within(1e-4));
    }

    @Test
    void unsuitableTargetsAreRefused() {
        assertThatThrownBy(() -> ReadoutTrainer.logistic().train(TRAIN, classes(TRAIN, x -> "only")))
                .hasMessageContaining("'only'");
        assertThatThrownBy(() ->
                        ReadoutTrainer.multilayer().train(TRAIN, Targets.binary(TRAIN.labels(), new boolean[300])))
                .hasMessageContaining("'0'");
        assertThatThrownBy(() -> ReadoutTrainer.logistic().train(TRAIN, Targets.values(TRAIN)))
                .hasMessageContaining("numbers");
        assertThatThrownBy(() -> Targets.probabilities(Labels.of("a"), new double[] {2}))
                .hasMessageContaining("'a'");
    }

    private static Patterns uniform(int items, int channels, int seed) {
        var random = Seed.of(seed).generator();
        double[][] rows = new double[items][];
        Arrays.setAll(rows, i -> random.doubles(channels, -1, 1).toArray());
        return Patterns.of(
                Labels.of(IntStream.range(0, items).mapToObj(i -> "item" + i).toList()), rows);
    }

    private static Targets classes(Patterns x, Function<double[], String> rule) {
        return Targets.classes(
                x.labels(),
                IntStream.range(0, x.rows()).mapToObj(x::row).map(rule).toList());
    }

    private static Targets values(Patterns x, Function<double[], double[]> rule) {
        return Targets.values(Patterns.of(
                x.labels(),
                IntStream.range(0, x.rows()).mapToObj(x::row).map(rule).toArray(double[][]::new)));
    }

    @Test
    void namedTargetsAreScoredByName() {
        Patterns x = Patterns.of(Labels.positional(4), new double[][] {{0, 1}, {1, 0}, {2, 5}, {3, 1}});
        Patterns y = x.withChannelNames(List.of("size", "weight"));
        Readout readout = ReadoutTrainer.ridge().withPenalty(1e-9).train(x, Targets.values(y));
        assertThat(readout.rSquared(x, Targets.values(y.selectChannels(List.of("weight", "size")))))
                .isCloseTo(1, within(1e-6));
        assertThatThrownBy(() -> readout.rSquared(x, Targets.values(x.withChannelNames(List.of("a", "b")))))
                .hasMessageContaining("'size'");
        assertThatThrownBy(() -> Targets.classes(x.labels(), List.of("cat", "Cat", "dog", "dog")))
                .hasMessageContaining("letter case");
    }

    @Test
    void aMultilayerReadoutLearnsClassesOfOneItem() {
        double[][] rows = new double[10][10];
        IntStream.range(0, 10).forEach(i -> rows[i][i] = 1);
        Patterns x = Patterns.of(Labels.numbered("item", 10, 2), rows);
        Targets classes = Targets.classes(x.labels(), x.labels().asList());
        assertThat(ReadoutTrainer.multilayer().train(x, classes).accuracy(x, classes))
                .isEqualTo(1);
    }
}
