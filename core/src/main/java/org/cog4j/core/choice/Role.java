package org.cog4j.core.choice;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What a column may hold, and the names that it usually has, without case or punctuation. */
enum Role {
    PARTICIPANT(
            "participants",
            "--participant",
            "participant participantid subject subjectid subjectnr subj subjid sub subid rater raterid observer worker"
                    + " workerid prolificpid prolificid pid ppt person"),
    STIMULUS(
            "stimuli",
            "--stimulus",
            "stimulus stimulusid stimuli stim stimid stimfile stimulusfile image imageid imagefile imagename imagepath"
                    + " img picture photo item itemid"),
    /** Names that mean the stimulus only where no column has one of the usual ones. */
    LABEL("stimuli", "--stimulus", "label file filename path word tower"),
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
