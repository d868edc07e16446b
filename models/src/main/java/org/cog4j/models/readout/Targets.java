package org.cog4j.models.readout;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.cog4j.core.data.Descriptor;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.matrix.Matrices;

/** What a readout should say of each labelled item: its class, or some numbers. Immutable. */
public final class Targets {
    private static final int MOST_CLASSES = 2000;
    private static final List<String> BINARY = List.of("0", "1");

    /** Numbers; or the probability of the second of two classes; or that of each of more. */
    private final Patterns values;

    private final List<String> classes;

    private Targets(Patterns values, List<String> classes) {
        this.values = values.requireFinite();
        this.classes = classes;
    }

    /** Two classes, named 0 and 1. A readout predicts the probability of true. */
    public static Targets binary(Labels labels, boolean[] outcomes) {
        return probabilities(
                labels,
                IntStream.range(0, outcomes.length)
                        .mapToDouble(i -> outcomes[i] ? 1 : 0)
                        .toArray());
    }

    /** Two classes, named 0 and 1, with soft targets such as the share of people who answered 1. */
    public static Targets probabilities(Labels labels, double[] ofOne) {
        Patterns values = column(labels, ofOne);
        for (int i = 0; i < ofOne.length; i++) {
            if (ofOne[i] < 0 || ofOne[i] > 1) {
                throw new InvalidInputException(
                        "the target of '" + labels.get(i) + "' is " + ofOne[i] + ", but a probability is from 0 to 1");
            }
        }
        return new Targets(values, BINARY);
    }

    /** As {@link #probabilities(Labels, double[])}, from one column such as towers' outcomes. */
    public static Targets probabilities(Patterns ofOne) {
        Require.within("the targets' columns", ofOne.columns(), 1, 1);
        return probabilities(ofOne.labels(), ofOne.column(0));
    }

    /** Each item's class, of at most 2,000. Classes are sorted naturally; of two, a readout predicts the second. */
    public static Targets classes(Labels labels, List<String> given) {
        List<String> names = given.stream().map(Labels::canonical).toList();
        if (names.contains("")) {
            throw new InvalidInputException("the class of item " + (names.indexOf("") + 1) + " is blank");
        }
        List<String> classes =
                names.stream().distinct().sorted(Labels.NATURAL_ORDER).toList();
        Labels.requireOneSpelling(classes, "the classes");
        if (classes.size() > MOST_CLASSES) {
            throw new InvalidInputException(
                    "the targets have " + classes.size() + " classes, but the limit is " + MOST_CLASSES);
        }
        Patterns.Builder rows = Patterns.builder(labels);
        for (String name : names) {
            float[] row = new float[classes.size()];
            row[classes.indexOf(name)] = 1;
            rows.add(row, classes.size() == 2 ? 1 : 0, classes.size() == 2 ? 1 : row.length);
        }
        return new Targets(rows.build(), classes);
    }

    /** One number for each item. */
    public static Targets values(Labels labels, double[] values) {
        return values(column(labels, values));
    }

    /** Several numbers for each item. The predictions take on the channels' names. */
    public static Targets values(Patterns values) {
        return new Targets(values, List.of());
    }

    /**
     * Takes a column for what it seems: classes if it holds text, or no more than two different whole numbers; else numbers.
     */
    public static Targets of(Descriptor column) {
        boolean isCoded = column.isNumeric()
                && isWhole(column.numbers())
                && DoubleStream.of(column.numbers()).distinct().count() <= 2;
        return isCoded || !column.isNumeric() ? classes(column) : values(List.of(column));
    }

    /** Takes a column's words or whole numbers as classes, and fractions as {@link #probabilities(Labels, double[])}. */
    public static Targets classes(Descriptor column) {
        return column.isNumeric() && !isWhole(column.numbers())
                ? probabilities(column.labels(), column.numbers())
                : classes(column.labels(), column.words());
    }

    /** Takes each of some columns as one output, for the items of the first. */
    public static Targets values(List<Descriptor> columns) {
        Require.atLeast("the number of targets", columns.size(), 1);
        Labels labels = columns.get(0).labels();
        double[][] values = columns.stream()
                .map(column -> column.select(
                                labels, column.name(), columns.get(0).name())
                        .numbers())
                .toArray(double[][]::new);
        return values(Patterns.of(labels, Matrices.transpose(values))
                .withChannelNames(columns.stream().map(Descriptor::name).toList()));
    }

    private static boolean isWhole(double[] numbers) {
        return DoubleStream.of(numbers).allMatch(number -> number == Math.rint(number));
    }

    private static Patterns column(Labels labels, double[] values) {
        return Patterns.of(
                labels,
                Arrays.stream(values).mapToObj(value -> new double[] {value}).toArray(double[][]::new));
    }

    /** Chooses which of two classes is the one whose probability a readout predicts. */
    public Targets withPositive(String name) {
        if (classes.size() != 2 || !classes.contains(asSpeltIn(classes, name))) {
            throw new InvalidInputException(
                    "the positive class '" + name + "' must be one of two, but the targets have "
                            + (classes.size() == 2
                                    ? "'" + classes.get(0) + "' and '" + classes.get(1) + "'"
                                    : classes.size() + " classes"));
        }
        double[] flipped = IntStream.range(0, values.rows())
                .mapToDouble(i -> 1 - values.get(i, 0))
                .toArray();
        return classes.get(1).equals(asSpeltIn(classes, name))
                ? this
                : new Targets(column(labels(), flipped), List.of(classes.get(1), classes.get(0)));
    }

    public Labels labels() {
        return values.labels();
    }

    /** Returns the classes in the order of a readout's outputs, or nothing if the targets are numbers. */
    public List<String> classes() {
        return classes;
    }

    /** Returns the values in the order of the features. */
    Patterns valuesFor(Patterns features) {
        labels().match(features.labels(), "the targets", "the features");
        return values.alignTo(features.labels());
    }

    /** As {@link #valuesFor}, refusing targets from which nothing can be learnt. */
    Patterns lessonFor(Patterns features) {
        Patterns aligned = valuesFor(features);
        if (aligned.rows() < 2) {
            throw new InvalidInputException("a readout cannot learn from a single item");
        }
        double first = values.get(0, 0);
        if (!classes.isEmpty()
                && classes.size() <= 2
                && (first == 0 || first == 1)
                && IntStream.range(0, values.rows()).allMatch(item -> values.get(item, 0) == first)) {
            throw new InvalidInputException("all training items are of the class '"
                    + Probabilities.likeliest(values, classes).get(0) + "'; a readout needs at least two");
        }
        return aligned;
    }

    List<String> outputNames() {
        return classes.isEmpty() ? values.channelNames() : classes.subList(classes.size() == 2 ? 1 : 0, classes.size());
    }

    /** One file may have 1 where another has True, or cat for Cat. A name that fits no class, or several, stays as it is. */
    static String asSpeltIn(List<String> classes, String name) {
        String wanted = plain(name);
        List<String> alike =
                classes.stream().filter(own -> plain(own).equals(wanted)).toList();
        return alike.size() == 1 ? alike.get(0) : name;
    }

    private static String plain(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        int truth = List.of("false", "true").indexOf(lower);
        return truth < 0 ? lower : BINARY.get(truth);
    }
}
