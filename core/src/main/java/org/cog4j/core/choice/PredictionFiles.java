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

    private static final List<String> NO_MODELS = List.of(
            "label",
            "ytrue",
            "target",
            "size",
            "blocks",
            "trial",
            "condition",
            "falls",
            "fell",
            "willfall",
            "stable",
            "unstable");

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
        String answers = first(ANSWERS, table.valueNames());
        String values = valuesColumn(table.valueNames(), answers != null, options);
        String main = values != null ? values : answers;
        if (main == null) {
            List<String> names = modelColumns(table, options);
            return names.stream()
                    .map(name -> noted(model(table, name, name, options), table, names))
                    .toList();
        }
        Predictions model = model(table, main, FileFormat.stem(file), options);
        if (values == null) {
            requireNoRivals(table, main);
        }
        if (values != null
                && answers != null
                && table.sheet().words(answers).distinct().size() <= 2) {
            return List.of(noted(withAnswers(model, table.sheet(), answers, options), table, List.of(values, answers)));
        }
        return List.of(noted(Role.plain(main).equals("logit") ? model.withThreshold(0) : model, table, List.of(main)));
    }

    private static List<String> modelColumns(LabelledSheet table, TrialReadOptions options) {
        Sheet sheet = table.sheet();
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
        return names;
    }

    /** Beside columns of fractions, an "answer" is as likely the true one as a model's. */
    private static void requireNoRivals(LabelledSheet table, String answers) {
        List<String> rivals = table.valueNames().stream()
                .filter(name -> !name.equals(answers)
                        && !Role.plain(name).matches("conf.*|rt|.*time.*")
                        && table.sheet().words(name).distinct().stream()
                                .anyMatch(cell -> Cells.isNumber(cell) && !Cells.isWhole(cell)))
                .toList();
        if (!rivals.isEmpty() && !Role.plain(answers).startsWith("pred")) {
            throw table.sheet()
                    .fault("the predictions could be in '" + answers + "' or in " + Words.quote(rivals) + "; rename '"
                            + answers + "' to 'prediction' or to 'truth'");
        }
    }

    private static Predictions noted(Predictions model, LabelledSheet table, List<String> used) {
        List<String> others =
                table.valueNames().stream().filter(name -> !used.contains(name)).toList();
        return others.isEmpty()
                ? model
                : model.withNote("Predictions are from " + Words.quote(used) + " of " + table.sheet()
                        + ", and not from " + Words.quote(others) + ".");
    }

    /** Beside a model's answers, a column such as {@code p_fall} holds its values: the only one, or the one for yes. */
    private static @Nullable String valuesColumn(List<String> names, boolean besideAnswers, TrialReadOptions options) {
        String usual = first(VALUES, names);
        List<String> alike = names.stream()
                .filter(name -> !Collections.disjoint(Role.words(name), VALUES))
                .toList();
        List<String> forYes = alike.size() == 1
                ? alike
                : alike.stream()
                        .filter(name -> Role.words(name).stream().anyMatch(word -> meansYes(word, options)))
                        .toList();
        return usual == null && besideAnswers && forYes.size() == 1 ? forYes.get(0) : usual;
    }

    private static boolean meansYes(String word, TrialReadOptions options) {
        return word.equals(options.yes)
                || Words.plain(word) == Answer.YES
                || (Words.customary(word) == Answer.YES
                        && !word.equals(options.no)
                        && Words.customary(String.valueOf(options.yes)) != Answer.NO);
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
        Answers answers = Coding.besideResponses(sheet, column, options).decode(sheet.words(column));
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
        return model.withAnswers(answers);
    }

    private static DoubleSummaryStatistics valuesWhere(double[] values, Answer[] answers, Answer answer) {
        return IntStream.range(0, values.length)
                .filter(i -> answers[i] == answer && !Double.isNaN(values[i]))
                .mapToDouble(i -> values[i])
                .summaryStatistics();
    }
}
