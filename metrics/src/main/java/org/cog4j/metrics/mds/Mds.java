package org.cog4j.metrics.mds;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;

/**
 * Metric multidimensional scaling: points in a plane whose distances d come closest to the dissimilarities δ, in that
 * Σ(d − δ)² over the known pairs is at a local minimum. It is found by SMACOF from the classical solution, so there is
 * no seed. A negative dissimilarity counts as 0. The points are centred, and spread most along x. Immutable.
 */
public final class Mds {
    private final Labels labels;
    private final Plane points;
    private final double stress;

    private Mds(Labels labels, Plane points, double stress) {
        this.labels = labels;
        this.points = points;
        this.stress = stress;
    }

    /**
     * Scales an RDM, typically in one or two hundred passes over its pairs.
     *
     * @throws InvalidInputException if no chain of known pairs links two conditions, so that nothing places them
     */
    public static Mds of(Rdm rdm) {
        requireLinked(rdm);
        Pairs pairs = new Pairs(rdm);
        Plane points = Smacof.improve(pairs, ClassicalScaling.of(pairs)).onPrincipalAxes();
        double misfit = Smacof.step(pairs, points).misfit();
        return new Mds(rdm.labels(), points, misfit == 0 ? 0 : Math.sqrt(misfit / pairs.sumOfSquares()));
    }

    private static void requireLinked(Rdm rdm) {
        boolean[] reached = new boolean[rdm.size()];
        reached[0] = true;
        Deque<Integer> open = new ArrayDeque<>(List.of(0));
        while (!open.isEmpty()) {
            int i = open.pop();
            for (int j = 0; j < reached.length; j++) {
                if (!reached[j] && !Double.isNaN(rdm.get(i, j))) {
                    reached[j] = true;
                    open.push(j);
                }
            }
        }
        for (int j = 0; j < reached.length; j++) {
            if (!reached[j]) {
                throw new InvalidInputException("in '" + rdm.name() + "', no chain of known pairs links '"
                        + rdm.labels().get(0) + "' to '" + rdm.labels().get(j) + "', so scaling cannot place them");
            }
        }
    }

    public Labels labels() {
        return labels;
    }

    public double x(int condition) {
        return points.x()[condition];
    }

    public double y(int condition) {
        return points.y()[condition];
    }

    /** Returns √(Σ(d − δ)² / Σδ²), which is 0 for a perfect fit. */
    public double stress() {
        return stress;
    }

    @Override
    public String toString() {
        return "MDS of " + labels.size() + " conditions, with a stress of " + stress;
    }
}
