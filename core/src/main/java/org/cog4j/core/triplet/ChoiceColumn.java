package org.cog4j.core.triplet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.io.InvalidInputException;

/** Finds out whether choices are the chosen objects themselves or their positions, and how those are counted. */
final class ChoiceColumn {
    private static final int UNKNOWN = -1;
    private static final List<List<String>> POSITIONS = List.of(
            List.of("1", "2", "3"),
            List.of("0", "1", "2"),
            List.of("a", "b", "c"),
            List.of("left", "middle", "right"),
            List.of("left", "center", "right"),
            List.of("left", "centre", "right"),
            List.of("left", "down", "right"),
            List.of("left", "up", "right"));

    /** PsychoPy saves a key or a click as ['left'], and jsPsych an arrow key as ArrowLeft. */
    private static final Pattern WRAPPING = Pattern.compile("^\\['|']$|^arrow");

    private ChoiceColumn() {}

    /** Returns the position, 0 to 2, of each row's odd object. Just one reading must fit all rows. */
    static int[] positions(
            Column choices, List<Column> objects, List<String> names, List<String> answers, IntFunction<String> place) {
        List<IntUnaryOperator> readings = new ArrayList<>();
        if (answers.isEmpty()) {
            readings.add(asObjects(choices, objects));
            readings.add(asWords(choices, names));
            POSITIONS.forEach(words -> readings.add(asWords(choices, inOrderOf(names, words))));
        } else {
            readings.add(asWords(choices, answers));
        }
        List<int[]> fitting = new ArrayList<>();
        int furthest = 0;
        for (IntUnaryOperator reading : readings) {
            int[] positions = IntStream.range(0, choices.size())
                    .map(reading)
                    .takeWhile(position -> position != UNKNOWN)
                    .toArray();
            furthest = Math.max(furthest, positions.length);
            if (positions.length == choices.size()
                    && fitting.stream().noneMatch(other -> Arrays.equals(other, positions))) {
                fitting.add(positions);
            }
        }
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        String advice = "; give the choices that stand for the three columns with --answers, as in --answers 1,2,3";
        throw new InvalidInputException(
                fitting.isEmpty()
                        ? place.apply(furthest) + " has the choice '" + choices.get(furthest)
                                + "', which is none of its three objects or their positions" + advice
                        : "the choices " + choices.distinct() + " can be read in more than one way" + advice);
    }

    /** "Left" means the column that is named so, wherever it stands among the three. */
    private static List<String> inOrderOf(List<String> names, List<String> words) {
        List<String> sides = names.stream()
                .map(Roles::plain)
                .map(name -> name.contains("left") ? "left" : name.contains("right") ? "right" : words.get(1))
                .toList();
        return Set.copyOf(sides).equals(Set.copyOf(words)) ? sides : words;
    }

    private static IntUnaryOperator asObjects(Column choices, List<Column> objects) {
        Column chosen = choices.map(ChoiceColumn::canonical);
        List<Column> shown =
                objects.stream().map(c -> c.map(ChoiceColumn::canonical)).toList();
        return row -> {
            int position = 2;
            while (position > UNKNOWN && !shown.get(position).get(row).equals(chosen.get(row))) {
                position--;
            }
            return position;
        };
    }

    private static IntUnaryOperator asWords(Column choices, List<String> words) {
        List<String> known = words.stream().map(ChoiceColumn::word).toList();
        int[] positions = choices.values().stream()
                .mapToInt(value -> known.indexOf(word(value)))
                .toArray();
        return row -> positions[choices.code(row)];
    }

    private static String word(String cell) {
        return WRAPPING.matcher(canonical(cell).toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** pandas saves 2 as 2.0 in a column with gaps. */
    private static String canonical(String cell) {
        return Cells.isNumber(cell) ? Cells.format(Column.number(cell)) : cell;
    }
}
