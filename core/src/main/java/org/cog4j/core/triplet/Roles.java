package org.cog4j.core.triplet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.TripletReadOptions.Layout;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a table hold what.
 *
 * @param objects three columns, with the odd one last if there is no {@code choice}
 */
record Roles(
        List<String> objects,
        @Nullable String choice,
        @Nullable String participant) {
    private static final Pattern ODD = Pattern.compile(
            "(odd(one)?(out)?|ooo|negative)(id|idx|index|item|image|object|label|position|choice|from0)?");
    private static final Pattern CHOICE = Pattern.compile(
            "(choice|chosen|response|answer|selected|selection)(id|idx|index|item|image|object|label|position)?"
                    + "|.+(keys|clickedname)|buttonpressed");
    private static final Pattern PARTICIPANT = Pattern.compile("(participant|subject|subj|sub|worker|rater)(id|nr)?");
    private static final List<List<String>> SERIES = List.of(
            List.of("1", "2", "3"),
            List.of("0", "1", "2"),
            List.of("a", "b", "c"),
            List.of("first", "second", "third"),
            List.of("left", "middle", "right"),
            List.of("left", "center", "right"),
            List.of("left", "centre", "right"),
            List.of("anchor", "positive", "negative"));

    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** For columns named 1, 2, …: {@code kept kept odd [participant]}. */
    static Roles byPosition(List<String> names, Layout given) {
        List<String> rest = new ArrayList<>(names);
        String choice = given.choice() == null ? null : require(given.choice(), names);
        String participant = given.participant() == null ? null : require(given.participant(), names);
        rest.remove(choice);
        rest.remove(participant);
        if (!given.columns().isEmpty()) {
            return new Roles(require(given.columns(), names), choice, participant);
        }
        boolean endsInParticipant = rest.size() == 4 && names.size() == 4;
        if (rest.size() != 3 && !endsInParticipant) {
            throw new InvalidInputException("it has " + names.size() + " columns and no header, but a trial is 'kept"
                    + " kept odd [participant]'" + (rest.size() > 3 ? "; number the objects' with --columns" : ""));
        }
        return new Roles(rest.subList(0, 3), choice, endsInParticipant ? rest.get(3) : participant);
    }

    /** Returns the columns of the three objects that were shown, if the header or the user names all three. */
    static List<String> shown(List<String> names, Layout given) {
        if (!given.columns().isEmpty()) {
            return require(given.columns(), names);
        }
        // PsychoPy saves when each of the three pictures started and stopped.
        List<String> candidates = names.stream()
                .filter(name -> !name.matches(".*\\.(started|stopped)"))
                .toList();
        return only(series(candidates, 3), "columns").orElse(List.of());
    }

    static Roles byName(List<String> names, Layout given) {
        String participant = given.participant() != null
                ? require(given.participant(), names)
                : only(matching(PARTICIPANT, names), "participant").orElse(null);
        List<String> rest = new ArrayList<>(names);
        rest.remove(participant);
        List<String> objects = shown(names, given);
        String choice = given.choice() == null ? null : require(given.choice(), names);
        rest.remove(choice);
        rest.removeAll(objects);
        if (choice == null
                && (objects.isEmpty() || matching(ODD, objects.subList(2, 3)).isEmpty())) {
            List<String> odd = matching(ODD, rest);
            choice =
                    only(odd.isEmpty() ? matching(CHOICE, rest) : odd, "choice").orElse(null);
        }
        if (objects.isEmpty()) {
            rest.remove(choice);
            return new Roles(keptAndOdd(rest, choice, given.choice() != null, names), null, participant);
        }
        if (choice == null
                && given.columns().isEmpty()
                && matching(ODD, objects).isEmpty()) {
            throw new InvalidInputException("no column says which of " + objects + " was odd; name it with --choice, or"
                    + " give the three columns with --columns, the odd one last");
        }
        return new Roles(objects, choice, participant);
    }

    private static List<String> keptAndOdd(
            List<String> others, @Nullable String odd, boolean isGiven, List<String> names) {
        // In a table of reference, chosen and other, the chosen object is the more similar one.
        boolean saysOdd = isGiven || (odd != null && saysOdd(odd));
        List<String> kept = only(series(others, 2), "columns").orElse(saysOdd ? others : List.of());
        if (odd == null || kept.size() != 2) {
            throw new InvalidInputException("the header " + names + " does not say where the three objects are; name"
                    + " their columns with --columns, or give the file the header 'kept1 kept2 odd'");
        }
        return List.of(kept.get(0), kept.get(1), odd);
    }

    static boolean saysOdd(String name) {
        return ODD.matcher(plain(name)).matches();
    }

    /** Finds names that differ only as the members of a series do, such as image_left, image_middle and image_right. */
    private static List<List<String>> series(List<String> names, int length) {
        List<List<String>> found = new ArrayList<>();
        for (String name : names) {
            String first = plain(name);
            for (List<String> series : SERIES) {
                String mark = series.get(0);
                for (int at = first.indexOf(mark); at >= 0; at = first.indexOf(mark, at + 1)) {
                    String before = first.substring(0, at);
                    String after = first.substring(at + mark.length());
                    List<String> members = series.subList(0, length).stream()
                            .flatMap(member -> named(before + member + after, names))
                            .toList();
                    if (members.size() == length && !found.contains(members)) {
                        found.add(members);
                    }
                }
            }
        }
        return found;
    }

    private static Stream<String> named(String wanted, Collection<String> names) {
        return names.stream().filter(name -> plain(name).equals(plain(wanted)));
    }

    private static List<String> matching(Pattern pattern, List<String> names) {
        return names.stream()
                .filter(name -> pattern.matcher(plain(name)).matches())
                .toList();
    }

    private static <T> Optional<T> only(List<T> candidates, String option) {
        if (candidates.size() > 1) {
            throw new InvalidInputException(
                    "the " + option + " could be any of " + candidates + "; say which with --" + option);
        }
        return candidates.stream().findFirst();
    }

    private static List<String> require(List<String> wanted, List<String> names) {
        return wanted.stream().map(name -> require(name, names)).toList();
    }

    static String require(String wanted, List<String> names) {
        return names.contains(wanted)
                ? wanted
                : named(wanted, names)
                        .findFirst()
                        .orElseThrow(() ->
                                new InvalidInputException("there is no column '" + wanted + "'; there are " + names));
    }

    /** Tells whether these are the columns of THINGS's wide table, whose ids and choices count from 1. */
    boolean areThings(Set<String> names) {
        return objects.stream().map(Roles::plain).toList().equals(List.of("image1", "image2", "image3"))
                && choice != null
                && plain(choice).equals("choice")
                && names.stream().map(Roles::plain).anyMatch(List.of("subjectid", "noiseceiling")::contains);
    }
}
