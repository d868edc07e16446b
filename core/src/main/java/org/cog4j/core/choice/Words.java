package org.cog4j.core.choice;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cog4j.core.format.internal.Cells;
import org.cog4j.core.format.internal.Column;

/** The ways in which programs and people write a response. */
final class Words {
    private static final Set<String> NOTHING =
            Set.of("none", "null", "undefined", "[]", "timeout", "no response", "no_response", "noresponse");
    /** These mark a missing response only beside two other words: a full stop may be a key, and a minus an answer. */
    private static final Set<String> GAPS =
            Set.of(".", "-", "?", "-9", "-99", "-999", "99", "999", "miss", "missed", "missing");

    private static final Set<String> CUSTOMARY_YES =
            Set.of("1", "falls", "fall", "fell", "unstable", "present", "old", "ja", "wahr", "oui", "vrai");
    private static final Set<String> CUSTOMARY_NO =
            Set.of("-1", "stands", "stand", "stood", "stable", "absent", "new", "nein", "nee", "falsch", "non", "faux");
    private static final Set<String> RIGHT = Set.of("correct", "right", "richtig", "wahr", "vrai", "waar");
    private static final Set<String> WRONG = Set.of("incorrect", "wrong", "error", "falsch", "faux", "onwaar");
    private static final Set<String> YES = Set.of("1", "true", "yes");
    private static final Set<String> NO = Set.of("0", "false", "no");
    private static final Pattern LIST_OF_ONE = Pattern.compile("\\[u?['\"]?([^,'\"]++)['\"]?]");
    private static final Pattern ARROW = Pattern.compile("arrow(left|right|up|down)");
    private static final int MOST_SHOWN = 12;
    private static final int LONGEST_SHOWN = 40;

    private Words() {}

    static boolean isNothing(String cell) {
        return Cells.isMissing(cell) || NOTHING.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Gives one spelling to 1 and 1.0, F and ['f'], ArrowLeft and left; and the empty one to all that mean nothing. */
    static String canonical(String cell) {
        Matcher list = LIST_OF_ONE.matcher(cell);
        String word = (list.matches() ? list.group(1) : cell).strip().toLowerCase(Locale.ROOT);
        Matcher arrow = ARROW.matcher(word);
        if (arrow.matches()) {
            return arrow.group(1);
        }
        if (Cells.isNumber(word)) {
            return Cells.format(Column.number(word));
        }
        return isNothing(word) ? "" : word;
    }

    /** Reads 1, true and yes, and their opposites. */
    static Answer plain(String word) {
        if (YES.contains(word)) {
            return Answer.YES;
        }
        return NO.contains(word) ? Answer.NO : Answer.NONE;
    }

    /** Gives 1 and 0 for the words that mark a response as right or wrong. */
    static String mark(String word) {
        return RIGHT.contains(word) ? "1" : WRONG.contains(word) ? "0" : word;
    }

    /** Leaves out the codes for a missing response, if just two words remain. */
    static List<String> withoutGaps(List<String> words) {
        List<String> rest = words.stream().filter(word -> !GAPS.contains(word)).toList();
        return rest.size() == 2 ? rest : words;
    }

    /** Reads words that have a meaning by custom, which the options may overrule. */
    static Answer customary(String word) {
        if (CUSTOMARY_YES.contains(word)) {
            return Answer.YES;
        }
        return CUSTOMARY_NO.contains(word) ? Answer.NO : Answer.NONE;
    }

    /** Tells whether each word has a customary meaning of its own. A lone number may be a key. */
    static boolean areCustomary(List<String> words) {
        Set<Answer> meanings = words.stream().map(Words::customary).collect(Collectors.toSet());
        return meanings.size() == words.size()
                && !meanings.contains(Answer.NONE)
                && (words.size() == 2 || words.stream().noneMatch(Cells::isNumber));
    }

    /** Gives 7 for 7.0, as which pandas saves the whole numbers of a column that has a gap. */
    static String name(String cell) {
        return cell.endsWith(".0") && Cells.isNumber(cell) ? cell.substring(0, cell.length() - 2) : cell;
    }

    /** Lists the first few. */
    static String quote(Collection<String> words) {
        String shown = words.stream()
                .limit(MOST_SHOWN)
                .map(word -> word.length() > LONGEST_SHOWN ? word.substring(0, LONGEST_SHOWN) + "…" : word)
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(", "));
        return words.size() > MOST_SHOWN ? shown + " and " + (words.size() - MOST_SHOWN) + " more" : shown;
    }
}
