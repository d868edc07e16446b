package org.cog4j.stimuli.export;

import java.util.List;
import java.util.Locale;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;

/**
 * How a two-choice task is counterbalanced. Immutable.
 *
 * <p>Each participant sees every stimulus once, in an order that depends only on the seed and the participant's number.
 * Every block of trials has each answer equally often at each level of the condition. No answer is right more than four
 * times running, also across blocks. The keys F and J swap their meaning from one participant to the next.
 */
public final class TrialDesign {
    /** The most participants in a design. */
    public static final int MAX_PARTICIPANTS = 100_000;

    static final List<String> ARROWS = List.of("left", "right", "up", "down");

    /** Stands for the shortest balanced block of at least 20 trials. */
    static final int ANY_BLOCK_SIZE = 0;

    final int participants;
    final Seed seed;
    final int blockSize;
    final int longestRun;
    final List<String> keys;
    final boolean oneLevelEach;

    private TrialDesign(
            int participants, Seed seed, int blockSize, int longestRun, List<String> keys, boolean oneLevelEach) {
        this.participants = participants;
        this.seed = seed;
        this.blockSize = blockSize;
        this.longestRun = longestRun;
        this.keys = keys;
        this.oneLevelEach = oneLevelEach;
    }

    public static TrialDesign of(int participants, Seed seed) {
        requireParticipants(participants);
        return new TrialDesign(participants, seed, ANY_BLOCK_SIZE, 4, List.of("f", "j"), false);
    }

    static void requireParticipants(int participants) {
        Require.within("the number of participants", participants, 1, MAX_PARTICIPANTS);
    }

    /**
     * Sets the trials in a block: a multiple of twice the levels that a participant sees, by default the first from 20 up.
     * The last block may be shorter, and is balanced as nearly as the count allows.
     */
    public TrialDesign withBlockSize(int trials) {
        if (trials < 4) {
            throw new InvalidInputException(
                    "a block needs at least 4 trials, or one answer would tell the next; " + trials + " are too few");
        }
        return new TrialDesign(participants, seed, trials, longestRun, keys, oneLevelEach);
    }

    /** Sets how many trials in a row may have the same right answer. */
    public TrialDesign withLongestRun(int trials) {
        if (trials < 2) {
            throw new InvalidInputException(
                    "the longest run must be at least 2, or the answers would alternate; " + trials + " is too short");
        }
        return new TrialDesign(participants, seed, blockSize, trials, keys, oneLevelEach);
    }

    /** Sets the first participant's keys, each a letter or one of {@code left}, {@code right}, {@code up} and {@code down}. */
    public TrialDesign withKeys(String yes, String no) {
        List<String> pair = List.of(key(yes), key(no));
        if (pair.get(0).equals(pair.get(1))) {
            throw new InvalidInputException("the two keys must differ, but both are '" + yes + "'");
        }
        return new TrialDesign(participants, seed, blockSize, longestRun, pair, oneLevelEach);
    }

    /**
     * Shows each participant one level of the condition, such as one size of tower. Participants take the levels in turn,
     * and the keys are swapped when a level comes round again.
     */
    public TrialDesign withOneLevelEach() {
        return new TrialDesign(participants, seed, blockSize, longestRun, keys, true);
    }

    /** Digits are left out, because PsychoPy loads them as numbers, which match no key. */
    private static String key(String name) {
        String key = name.strip().toLowerCase(Locale.ROOT);
        if (!key.matches("[a-z]") && !ARROWS.contains(key)) {
            throw new InvalidInputException(
                    "a key must be a letter from a to z, or left, right, up or down, not '" + name + "'");
        }
        return key;
    }
}
