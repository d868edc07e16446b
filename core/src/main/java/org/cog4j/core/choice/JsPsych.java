package org.cog4j.core.choice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.Column;

/** Finds the trials among jsPsych's rows, in which instructions, fixation crosses and masks have a stimulus too. */
final class JsPsych {
    private static final String PLUGIN = "trial_type";
    private static final Pattern MEDIA =
            Pattern.compile("(?i)\\.(?:jpe?g|png|bmp|gif|tiff?|webp|svg|mp[34]|webm|wav|ogg)$");
    private static final Pattern SOURCE =
            Pattern.compile("(?i)\\ssrc\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s>]++))");
    private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][^<>]*+>");
    private static final Pattern LIST_OF_ONE = Pattern.compile("\\[\"?([^,\"]++)\"?]");

    private JsPsych() {}

    static boolean isIn(Sheet sheet) {
        return sheet.names().contains(PLUGIN) && sheet.names().contains("trial_index");
    }

    /** Keeps the rows that are trials, and reduces their stimuli to a file's path or to plain text. */
    static Sheet trials(Sheet all, String stimulus, String response) {
        Sheet sheet = all.with(stimulus, all.column(stimulus).map(JsPsych::content));
        Column stimuli = sheet.column(stimulus);
        Column responses = sheet.words(response);
        List<Column> parts =
                Role.PART.among(sheet.names()).stream().map(sheet::present).toList();
        List<Column> truths = new ArrayList<>();
        for (Role role : List.of(Role.TRUTH, Role.CORRECT_KEY, Role.CORRECT)) {
            role.among(sheet.names()).forEach(name -> truths.add(sheet.present(name)));
        }
        Column shapes = all.column(stimulus).map(JsPsych::shape);
        Column plugins = sheet.column(PLUGIN);
        Column showsFile = plugins.map(name -> name.matches("(?:image|video|audio)-.*") ? name : "");

        // Rows of one kind come from one entry of the timeline. That of the trials is answered for several stimuli.
        List<List<Integer>> kinds = new ArrayList<>();
        Map<List<Integer>, Set<Integer>> answered = new HashMap<>();
        boolean[] everAnswered = new boolean[stimuli.values().size()];
        for (int row = 0; row < sheet.rows(); row++) {
            List<Integer> kind =
                    new ArrayList<>(List.of(plugins.code(row), showsFile.isFilled(row) ? 0 : shapes.code(row)));
            for (Column part : parts) {
                kind.add(part.code(row));
            }
            kinds.add(kind);
            if (responses.isFilled(row)) {
                answered.computeIfAbsent(kind, unused -> new HashSet<>()).add(stimuli.code(row));
                everAnswered[stimuli.code(row)] = true;
            }
        }
        Column media = stimuli.map(name -> MEDIA.matcher(name).find() ? name : "");
        IntPredicate hasTruth = row -> truths.stream().anyMatch(truth -> truth.isFilled(row));
        List<IntPredicate> signsOfTrials = List.of(
                row -> stimuli.isFilled(row) && answered.containsKey(kinds.get(row)),
                row -> answered.getOrDefault(kinds.get(row), Set.of()).size() > 1,
                row -> everAnswered[stimuli.code(row)] || hasTruth.test(row));
        int[] rows = IntStream.range(0, sheet.rows()).toArray();
        for (IntPredicate sign : signsOfTrials) {
            rows = narrow(rows, sign, responses);
        }
        // A sign that only some trials bear, such as a true answer, speaks for their whole kind.
        for (IntPredicate sign : List.<IntPredicate>of(
                hasTruth,
                row -> media.isFilled(row) || showsFile.isFilled(row),
                row -> parts.stream().anyMatch(part -> part.isFilled(row)))) {
            Set<List<Integer>> marked = new HashSet<>();
            IntStream.of(rows).filter(sign).forEach(row -> marked.add(kinds.get(row)));
            rows = narrow(rows, row -> marked.contains(kinds.get(row)), responses);
        }
        return sheet.select(rows, sheet.names());
    }

    /** Keeps the rows that bear a sign, unless none of those was answered. */
    private static int[] narrow(int[] rows, IntPredicate sign, Column responses) {
        int[] kept = IntStream.of(rows).filter(sign).toArray();
        return IntStream.of(kept).anyMatch(responses::isFilled) ? kept : rows;
    }

    private static String content(String stimulus) {
        List<String> sources = SOURCE.matcher(stimulus)
                .results()
                .map(found -> found.group(found.start(1) >= 0 ? 1 : found.start(2) >= 0 ? 2 : 3))
                .toList();
        if (!sources.isEmpty()) {
            return String.join(" ", sources);
        }
        Matcher list = LIST_OF_ONE.matcher(stimulus);
        String text = list.matches()
                ? list.group(1)
                : TAG.matcher(stimulus).replaceAll(" ").strip();
        return text.isEmpty() ? stimulus : text.replaceAll("\\s++", " ");
    }

    /** What is left of a stimulus without its content: the names of its tags, and whether it shows a file. */
    private static String shape(String stimulus) {
        List<String> tags = TAG.matcher(stimulus)
                .results()
                .map(tag -> tag.group().split("[\\s>]", 2)[0])
                .toList();
        return tags + (MEDIA.matcher(content(stimulus)).find() ? " file" : " text");
    }
}
