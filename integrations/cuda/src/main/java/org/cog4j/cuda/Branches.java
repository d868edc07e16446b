package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Deals a sequence of operations out to branches that run side by side, keeping the order of any two that conflict. */
final class Branches {
    private final List<Integer> branchOf = new ArrayList<>();
    private final List<List<Integer>> awaitedBy = new ArrayList<>();

    /** The latest operation of each branch. */
    private final List<Integer> tails = new ArrayList<>();

    /** For each operation, itself and all that surely run before it. */
    private final List<BitSet> histories = new ArrayList<>();

    Branches(List<Operation> operations, int mostBranches) {
        for (int i = 0; i < operations.size(); i++) {
            BitSet history = new BitSet();
            List<Integer> awaited = new ArrayList<>();
            for (int j = i - 1; j >= 0; j = history.previousClearBit(j - 1)) {
                if (operations.get(i).conflictsWith(operations.get(j))) {
                    awaited.add(j);
                    history.or(histories.get(j));
                }
            }
            int branch = choose(history, mostBranches);
            if (branch == tails.size()) {
                tails.add(i);
            } else {
                history.or(histories.get(tails.set(branch, i)));
            }
            history.set(i);
            awaited.removeIf(earlier -> branchOf.get(earlier) == branch);
            histories.add(history);
            branchOf.add(branch);
            awaitedBy.add(awaited);
        }
    }

    int count() {
        return tails.size();
    }

    int branchOf(int operation) {
        return branchOf.get(operation);
    }

    /** Returns the operations of other branches for which this one must wait. */
    List<Integer> awaitedBy(int operation) {
        return awaitedBy.get(operation);
    }

    /** Prefers a branch that adds no wait, then a new one, then the one that has been idle longest. */
    private int choose(BitSet history, int mostBranches) {
        return tails.stream()
                .filter(history::get)
                .max(Comparator.naturalOrder())
                .map(tails::indexOf)
                .orElseGet(() -> tails.size() < mostBranches ? tails.size() : tails.indexOf(Collections.min(tails)));
    }
}
