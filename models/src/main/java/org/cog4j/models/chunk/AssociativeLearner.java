package org.cog4j.models.chunk;

import java.util.Arrays;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.ShapeScenes;

/**
 * Learns every pairwise association, and nothing of higher order: a Boltzmann machine says which shapes are present, and a
 * Gaussian Markov random field where. Both are fitted by maximum a posteriori, so the seed is unused. Above 16 shapes the
 * machine is fitted by pseudo-likelihood.
 */
public final class AssociativeLearner implements Learner {
    public static final AssociativeLearner DEFAULT = new AssociativeLearner(2, 4);

    private static final double TOLERANCE = 1e-5;

    private final double priorDeviation;
    private final double stiffest;

    private AssociativeLearner(double priorDeviation, double stiffest) {
        this.priorDeviation = priorDeviation;
        this.stiffest = stiffest;
    }

    /** Sets the standard deviation of the normal prior on biases, weights and offsets; by default 2. */
    public AssociativeLearner withPriorDeviation(double deviation) {
        return new AssociativeLearner(Require.within("the prior's deviation", deviation, 0.01, 100), stiffest);
    }

    /** Sets the greatest precision of a pair's offset, without which the fit diverges on a grid; by default 4. */
    public AssociativeLearner withStiffest(double precision) {
        return new AssociativeLearner(priorDeviation, Require.within("the greatest precision", precision, 0.01, 100));
    }

    @Override
    public String title() {
        return "Associative";
    }

    @Override
    public Memory learn(ShapeScenes scenes, Seed seed) {
        SceneTable table = SceneTable.of(scenes);
        Boltzmann presence = new Boltzmann(table, priorDeviation);
        PositionField field = new PositionField(table, priorDeviation, stiffest);
        double[] weights = presence.fit(TOLERANCE);
        double[] springs = field.fit(TOLERANCE);
        return items -> {
            SceneTable tested = SceneTable.of(items, scenes);
            double[] values = field.logDensities(springs, tested);
            Arrays.setAll(values, i -> values[i] + Boltzmann.harmony(weights, tested.present[i]));
            return values;
        };
    }
}
