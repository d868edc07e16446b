package org.cog4j.metrics.rsa.internal.distance;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cog4j.core.matrix.AdjustedRows;
import org.cog4j.core.matrix.Rows;
import org.cog4j.core.matrix.Vectors;

/** A design in which every fold holds every condition, cut into test and training means. */
final class Folds {
    private final Design design;

    /** The observations of each fold and condition. */
    private final int[][][] cells;

    Folds(Design design) {
        this.design = design;
        cells = new int[design.folds.size()][design.members.length][];
        for (int m = 0; m < cells.length; m++) {
            int fold = m;
            Arrays.setAll(cells[m], condition -> design.cell(condition, fold));
        }
    }

    int count() {
        return cells.length;
    }

    /** Tells whether each condition is observed equally often in all folds. */
    boolean isBalanced() {
        return IntStream.range(0, design.members.length)
                .allMatch(c -> Arrays.stream(cells).allMatch(fold -> fold[c].length == cells[0][c].length));
    }

    /** Returns each condition's mean in a fold. */
    Rows test(Rows observations, int fold) {
        return Views.means(observations, cells[fold]);
    }

    /**
     * Returns each condition's mean over the observations of all other folds, times {@code factor}.
     *
     * @param sums each condition's sum over all folds
     */
    Rows training(double[][] sums, Rows test, int fold, double factor) {
        return new AdjustedRows(test, (condition, from, length, values) -> {
            double inFold = cells[fold][condition].length;
            double scale = factor / (design.members[condition].length - inFold);
            Vectors.subtractFrom(sums[condition], from, length, inFold, scale, values);
        });
    }
}
