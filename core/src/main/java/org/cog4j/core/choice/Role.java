package org.cog4j.core.choice;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a column may hold, and the names that it usually has, without case or punctuation. */
enum Role {
    PARTICIPANT(
            "participants",
            "--participant",
            "participant participantid subject subjectid subjectnr subj subjid sub subid rater raterid observer worker"
                    + " workerid prolificpid prolificid pid ppt ppn pp vp user person"),
    STIMULUS(
            "stimuli",
            "--stimulus",
            "stimulus stimulusid stimuli stim stimid stimfile stimulusfile image imageid imagefile imagename imagepath"
                    + " img picture photo item itemid"),
    /** Names that mean the stimulus only where no column has one of the usual ones. */
    LABEL("stimuli", "--stimulus", "label file filename path word tower video movie scene"),
    RESPONSE(
            "responses",
            "--response",
            "response resp answer choice judgement judgment decision key keys keypress responsekey buttonpressed"),
    TRUTH("true answers", "--truth-column", "truth groundtruth trueanswer truelabel outcome"),
    /** The response that would have been right. */
    CORRECT_KEY(
            "true answers",
            "--truth-column",
            "correctkey corrkey corrans correctans correctanswer correctresponse correctresp corrresp correctchoice"),
    /** Whether the response was right. */
    CORRECT("true answers", "--truth-column", "correct iscorrect corr accuracy acc"),
    YES_KEY("keys for yes", "--yes", "yeskey"),
    NO_KEY("keys for no", "--no", "nokey"),
    /** The part of the experiment to which a row belongs. */
    PART("parts", "--where", "task phase trialpart testpart block blocktype");

    private static final Pattern WORD_END = Pattern.compile("[^\\p{L}\\p{N}]++|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> FILLER =
            Set.of("id", "idx", "no", "nr", "num", "number", "name", "code", "private", "public");
    private static final Set<String> OTHER_THING = Set.of(
            "correct",
            "corr",
            "true",
            "right",
            "expected",
            "target",
            "is",
            "has",
            "model",
            "pred",
            "predicted",
            "prev",
            "previous",
            "last",
            "mask",
            "n",
            "mean",
            "per");

    final String contents;
    final String option;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Role(String contents, String option, String names) {
        this.contents = contents;
        this.option = option;
        this.names = List.of(names.split(" ", -1));
    }

    /** Returns the columns that have one of the usual names, the most usual first. */
    List<String> among(Collection<String> columns) {
        return columns.stream()
                .filter(column -> rank(column) >= 0)
                .sorted(Comparator.comparingInt(this::rank))
                .toList();
    }

    /** Returns the columns that have no usual name, but end in one of this role's, as {@code trial_image_id} does. */
    List<String> looselyAmong(Collection<String> columns) {
        return columns.stream()
                .filter(column -> !isUsual(column))
                .filter(column -> {
                    List<String> words = words(column).stream()
                            .filter(word -> !FILLER.contains(word))
                            .toList();
                    return !words.isEmpty()
                            && names.contains(words.get(words.size() - 1))
                            && words.stream().noneMatch(OTHER_THING::contains);
                })
                .toList();
    }

    static boolean isUsual(String column) {
        return Arrays.stream(values()).anyMatch(role -> role.rank(column) >= 0);
    }

    /** Splits {@code stimID} and {@code stim_id} alike. */
    static List<String> words(String column) {
        return WORD_END.splitAsStream(column)
                .map(Role::plain)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private int rank(String column) {
        // PsychoPy names a keyboard's columns after the component.
        if ((this == RESPONSE && column.endsWith(".keys")) || (this == CORRECT && column.endsWith(".corr"))) {
            return names.size() + column.length();
        }
        return names.indexOf(plain(column));
    }

    static String plain(String column) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < column.length(); i++) {
            if (Character.isLetterOrDigit(column.charAt(i))) {
                letters.append(column.charAt(i));
            }
        }
        return letters.toString().toLowerCase(Locale.ROOT);
    }
}
