package org.cog4j.core.choice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Reads models' predictions from tables. */
final class PredictionFiles {
    private static final List<String> VALUES = List.of("probability", "prob", "p", "logit", "score", "value");
    private static final List<String> ANSWERS = List.of("prediction", "predicted", "pred", "answer", "response");

    private static final List<String> NO_MODELS =
            List.of("label", "ytrue", "target", "size", "blocks", "trial", "condition");

    private PredictionFiles() {}

    /** Models of one name are told apart by their files. */
    static List<Predictions> read(List<Path> files, TrialReadOptions options) {
        List<Predictions> models = new ArrayList<>();
        List<Path> sources = new ArrayList<>();
        for (Path file : files) {
            for (Predictions model : read(file, options)) {
                models.add(model);
                sources.add(file);
            }
        }
        List<String> names = models.stream().map(Predictions::name).toList();
        for (int i = 0; i < models.size(); i++) {
            String name = names.get(i);
            if (Collections.frequency(names, name) > 1) {
                Path file = sources.get(i);
                models.set(
                        i,
                        models.get(i)
                                .withName(name.equals(FileFormat.stem(file)) ? file.toString() : file + ":" + name));
            }
        }
        return List.copyOf(models);
    }

    private static List<Predictions> read(Path file, TrialReadOptions options) {
        LabelledSheet table = LabelledSheet.read(file);
        Sheet sheet = table.sheet();
        String answers = first(ANSWERS, table.valueNames());
        String values = valuesColumn(table.valueNames(), answers != null);
        String main = values != null ? values : answers;
        if (main != null) {
            Predictions model = model(table, main, FileFormat.stem(file), options);
            if (values != null
                    && answers != null
                    && sheet.words(answers).distinct().size() <= 2) {
                return List.of(withAnswers(model, sheet, answers, options));
            }
            return List.of(Role.plain(main).equals("logit") ? model.withThreshold(0) : model);
        }
        List<String> names = new ArrayList<>(table.valueNames());
        if (names.size() > 1) {
            names.removeIf(name -> isDescription(sheet.words(name), options));
        }
        if (!names.stream().allMatch(PredictionFiles::describesStimulus)) {
            names.removeIf(PredictionFiles::describesStimulus);
        }
        if (names.isEmpty()) {
            throw sheet.fault(
                    "it needs a column of labels and one of predictions, but has " + Words.quote(sheet.names()));
        }
        return names.stream().map(name -> model(table, name, name, options)).toList();
    }

    /** Beside a model's answers, a lone column such as {@code p_fall} holds its values. */
    private static @Nullable String valuesColumn(List<String> names, boolean besideAnswers) {
        String usual = first(VALUES, names);
        List<String> alike = names.stream()
                .filter(name -> !Collections.disjoint(Role.words(name), VALUES))
                .toList();
        return usual == null && besideAnswers && alike.size() == 1 ? alike.get(0) : usual;
    }

    private static boolean describesStimulus(String name) {
        return NO_MODELS.contains(Role.plain(name))
                || !Role.TRUTH.among(List.of(name)).isEmpty();
    }

    private static @Nullable String first(List<String> usual, List<String> names) {
        return usual.stream()
                .flatMap(
                        wanted -> names.stream().filter(name -> Role.plain(name).equals(wanted)))
                .findFirst()
                .orElse(null);
    }

    /** Text that is no answer, such as a category. */
    private static boolean isDescription(Column words, TrialReadOptions options) {
        List<String> distinct = words.distinct();
        return distinct.stream().noneMatch(word -> Cells.isNumber(word) || word.equals(options.yes))
                && !Coding.isPlain(words);
    }

    private static Predictions model(LabelledSheet table, String column, String name, TrialReadOptions options) {
        Sheet sheet = table.sheet();
        Column cells = sheet.present(column).map(PredictionFiles::withoutPercent);
        List<String> distinct = cells.distinct();
        if (distinct.stream().noneMatch(Cells::isNumber) && !VALUES.contains(Role.plain(column))) {
            Answer[] answers = decode(sheet, column, options);
            return Predictions.of(
                    name,
                    table.labels(),
                    Arrays.stream(answers)
                            .mapToDouble(answer -> answer == Answer.NONE ? Double.NaN : answer == Answer.YES ? 1 : 0)
                            .toArray());
        }
        for (String cell : distinct) {
            if (!Cells.isNumber(cell)) {
                throw sheet.fault(
                        cells.firstRowOf(cell),
                        Words.quote(List.of(cell)) + " in '" + column + "' is not a finite number");
            }
        }
        try {
            return Predictions.of(name, table.labels(), cells.numbers());
        } catch (InvalidInputException e) {
            throw sheet.fault(String.valueOf(e.getMessage()));
        }
    }

    private static String withoutPercent(String cell) {
        String number = cell.substring(0, cell.length() - 1).strip();
        return cell.endsWith("%") && Cells.isNumber(number) ? Cells.format(Column.number(number) / 100) : cell;
    }

    private static Answer[] decode(Sheet sheet, String column, TrialReadOptions options) {
        Column words = sheet.words(column);
        Answers answers = Coding.settled(sheet, column, Coding.isPlain(words) ? TrialReadOptions.DEFAULT : options)
                .decode(words);
        return IntStream.range(0, answers.size()).mapToObj(answers::get).toArray(Answer[]::new);
    }

    /** The answers show which choice the values are for, so they also guard against values for no. */
    private static Predictions withAnswers(Predictions model, Sheet sheet, String column, TrialReadOptions options) {
        Answer[] answers = decode(sheet, column, options);
        double[] values = model.values();
        DoubleSummaryStatistics yes = valuesWhere(values, answers, Answer.YES);
        DoubleSummaryStatistics no = valuesWhere(values, answers, Answer.NO);
        if (yes.getCount() > 0 && no.getCount() > 0) {
            if (model.hasAnswers() && Math.min(yes.getMin(), no.getMin()) >= 0.5 && no.getMax() > yes.getMin()) {
                throw sheet.fault("its values seem to be the confidence in each answer of '" + column
                        + "', but must rise with yes; give 1 minus the value where the answer is no");
            }
            if (yes.getAverage() < no.getAverage()) {
                throw sheet.fault(
                        "its values are lower where '" + column
                                + "' says yes, but must rise with yes; give 1 minus them, or have 'readout --positive' save the other class");
            }
        }
        return new Predictions(model.name(), model.labels(), values, answers);
    }

    private static DoubleSummaryStatistics valuesWhere(double[] values, Answer[] answers, Answer answer) {
        return IntStream.range(0, values.length)
                .filter(i -> answers[i] == answer && !Double.isNaN(values[i]))
                .mapToDouble(i -> values[i])
                .summaryStatistics();
    }
}
