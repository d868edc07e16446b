package org.cog4j.core.triplet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The trials of a file, with what was assumed of it for want of a header: SPoSE's and VICE's ids from 0, and their odd one
 * last. An assumption that the trials speak against is refused, and one on which they are silent gets a warning.
 */
record Reading(String file, Triplets trials, boolean assumesZero, boolean assumesOddLast) {
    private static final int FILES_NAMED = 3;

    /** Keeps the assumptions that the trials do not confirm. */
    Reading checked(@Nullable Embedding embedding) {
        if (!assumesZero && !assumesOddLast) {
            return this;
        }
        Embedding witness = embedding == null ? null : embedding.alignTo(trials.objects());
        return new Reading(
                file,
                trials,
                assumesZero && !Doubts.aboutIds(trials, witness).accept(),
                assumesOddLast && !Doubts.aboutOrder(trials, witness).accept());
    }

    /** Joins checked files. Together, those of many participants can show what none does alone. */
    static Triplets join(List<Reading> files, @Nullable Embedding witness) {
        Triplets all = Triplets.concat(files.stream().map(Reading::trials).toList());
        List<Reading> open = files.stream()
                .filter(file -> file.assumesZero || file.assumesOddLast)
                .toList();
        if (!open.isEmpty()) {
            (open.size() == 1 ? open.get(0) : pooled(open, files.size(), witness)).warn();
        }
        return all;
    }

    private static Reading pooled(List<Reading> open, int files, @Nullable Embedding witness) {
        String names = open.stream().limit(FILES_NAMED).map(Reading::file).collect(Collectors.joining(", "))
                + (open.size() > FILES_NAMED ? " and " + (open.size() - FILES_NAMED) + " more" : "");
        Triplets trials = Triplets.concat(open.stream().map(Reading::trials).toList());
        long withoutZero = open.stream().filter(Reading::assumesZero).count();
        // Where another file has an id of 0, that these lack it is no sign of anything.
        boolean noneHasZero = withoutZero == files;
        try {
            Reading pool = new Reading(names, trials, noneHasZero, open.stream().anyMatch(Reading::assumesOddLast))
                    .checked(witness);
            return new Reading(names, trials, noneHasZero ? pool.assumesZero : withoutZero > 0, pool.assumesOddLast);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(names + ": " + e.getMessage(), e);
        }
    }

    private void warn() {
        List<String> assumed = new ArrayList<>();
        List<String> options = new ArrayList<>();
        if (assumesZero) {
            assumed.add("ids count from 0");
            options.add("--ids from-0");
        }
        if (assumesOddLast) {
            assumed.add("the third column is the odd one");
            options.add("--columns 1,2,3");
        }
        if (!assumed.isEmpty()) {
            LoggerFactory.getLogger(Triplets.class)
                    .warn(
                            "{}: assumed that {}, which no header says and the trials do not show. Confirm or correct"
                                    + " that, as with {}.",
                            file,
                            String.join(" and ", assumed),
                            String.join(" ", options));
        }
    }
}
