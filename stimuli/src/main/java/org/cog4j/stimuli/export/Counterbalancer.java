package org.cog4j.stimuli.export;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.io.InvalidInputException;

/** Puts a set's stimuli in order for each participant of a {@link TrialDesign}. */
final class Counterbalancer {
    private static final int USUAL_BLOCK = 20;

    /** One participant's stimuli, in order, and keys. */
    record Session(List<Integer> stimuli, int blockSize, String yesKey, String noKey) {}

    /** The stimuli at one level of the condition, by their right answer. */
    private record Level(List<Integer> yes, List<Integer> no) {
        int rounds() {
            return Math.max(yes.size(), no.size());
        }
    }

    private final TrialDesign design;
    private final List<Level> levels;
    private final int blockSize;

    /** @throws InvalidInputException if the stimuli cannot be balanced */
    Counterbalancer(TrialDesign design, StimulusSet set, int count) {
        this(design, set.condition(), set::cell, count);
    }

    Counterbalancer(TrialDesign design, StimulusSet.Condition factor, IntFunction<StimulusSet.Cell> cellOf, int count) {
        this.design = design;
        Map<Object, Level> byLevel = new LinkedHashMap<>();
        factor.levels().forEach(level -> byLevel.put(level, new Level(new ArrayList<>(), new ArrayList<>())));
        for (int i = 0; i < count; i++) {
            StimulusSet.Cell cell = cellOf.apply(i);
            Level level = Objects.requireNonNull(byLevel.get(cell.level()), "a level that the condition lacks");
            (cell.truth() ? level.yes : level.no).add(i);
        }
        levels = byLevel.values().stream().filter(level -> level.rounds() > 0).toList();
        String condition = factor.name();
        IntSummaryStatistics sizes = levels.stream()
                .flatMapToInt(level -> IntStream.of(level.yes.size(), level.no.size()))
                .summaryStatistics();
        int surplus = levels.stream()
                .mapToInt(level -> level.yes.size() - level.no.size())
                .sum();
        if (sizes.getMax() - sizes.getMin() > 1 || Math.abs(surplus) > 1) {
            throw new InvalidInputException(
                    "trial lists need each answer equally often, give or take one, overall and at each " + condition
                            + ", which these " + count + " stimuli do not give");
        }
        int cells = design.oneLevelEach ? 2 : 2 * byLevel.size();
        blockSize = design.blockSize == TrialDesign.ANY_BLOCK_SIZE
                ? (USUAL_BLOCK + cells - 1) / cells * cells
                : design.blockSize;
        if (blockSize % cells != 0) {
            throw new InvalidInputException("a block of " + blockSize + " trials cannot have each answer equally often"
                    + " at each " + condition + "; make the block size a multiple of " + cells);
        }
    }

    /** Participants count from 0. */
    Session session(int participant) {
        UniformRandomProvider random =
                design.seed.derive("order").derive(participant).generator();
        int groups = design.oneLevelEach ? levels.size() : 1;
        List<Level> seen = design.oneLevelEach ? List.of(levels.get(participant % groups)) : levels;
        List<Level> shuffled = seen.stream()
                .map(level -> new Level(shuffled(level.yes, random), shuffled(level.no, random)))
                .toList();
        int rounds = shuffled.stream().mapToInt(Level::rounds).max().orElseThrow();
        int eachInBlock = Math.min(rounds, blockSize / (2 * seen.size()));
        Answers answers = new Answers(design.longestRun, random);
        List<Integer> order = new ArrayList<>();
        // Backwards, since the last block may hold a single trial, which could not end a run that comes before it.
        for (int from = (rounds - 1) / eachInBlock * eachInBlock; from >= 0; from -= eachInBlock) {
            List<Integer> yes = new ArrayList<>();
            List<Integer> no = new ArrayList<>();
            for (Level level : shuffled) {
                yes.addAll(part(level.yes, from, eachInBlock));
                no.addAll(part(level.no, from, eachInBlock));
            }
            interleave(shuffled(yes, random), shuffled(no, random), answers, order);
        }
        Collections.reverse(order);
        int swap = (participant % groups + participant / groups) % 2;
        return new Session(order, blockSize, design.keys.get(swap), design.keys.get(1 - swap));
    }

    private static List<Integer> part(List<Integer> items, int from, int most) {
        return items.subList(from, Math.min(items.size(), from + most));
    }

    private static void interleave(List<Integer> yes, List<Integer> no, Answers answers, List<Integer> order) {
        Deque<Integer> yesLeft = new ArrayDeque<>(yes);
        Deque<Integer> noLeft = new ArrayDeque<>(no);
        while (!yesLeft.isEmpty() || !noLeft.isEmpty()) {
            order.add((answers.next(yesLeft.size(), noLeft.size()) ? yesLeft : noLeft).pop());
        }
    }

    private static List<Integer> shuffled(List<Integer> items, UniformRandomProvider random) {
        List<Integer> copy = new ArrayList<>(items);
        ListSampler.shuffle(random, copy);
        return copy;
    }

    /** Draws answers as from an urn, but never one that makes a run too long, now or later in the block. */
    private static final class Answers {
        private final int longestRun;
        private final UniformRandomProvider random;
        private boolean last;
        private int run;

        Answers(int longestRun, UniformRandomProvider random) {
            this.longestRun = longestRun;
            this.random = random;
        }

        boolean next(int yesLeft, int noLeft) {
            boolean drawn = random.nextInt(yesLeft + noLeft) < yesLeft;
            boolean fits = drawn ? fits(true, yesLeft - 1, noLeft) : fits(false, noLeft - 1, yesLeft);
            boolean answer = fits ? drawn : !drawn;
            run = runWith(answer);
            last = answer;
            return answer;
        }

        /** Each answer left over must find room in the gaps between those of the other kind. */
        private boolean fits(boolean answer, long sameLeft, long othersLeft) {
            int room = longestRun - runWith(answer);
            return room >= 0 && sameLeft <= room + longestRun * othersLeft && othersLeft <= longestRun * (sameLeft + 1);
        }

        private int runWith(boolean answer) {
            return answer == last ? run + 1 : 1;
        }
    }
}
