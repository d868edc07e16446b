package org.cog4j.models.embedding;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.cog4j.models.embedding.Guided.Penalties;

/** Walks downhill over the two penalties, a factor of 2 at a time, until no neighbour is noticeably better. */
final class PenaltySearch {
    private static final Penalties START = new Penalties(8, 32);
    private static final double LOWEST = 1.0 / 16;
    private static final double HIGHEST = 1024;

    /** In nats per trial. */
    private static final double NOTICEABLE = 2e-4;

    /** As factors of the two penalties. */
    private static final List<Penalties> MOVES =
            List.of(new Penalties(1, 2), new Penalties(1, 0.5), new Penalties(2, 1), new Penalties(0.5, 1));

    private final Map<Penalties, Double> losses = new HashMap<>();
    private final ToDoubleFunction<Penalties> loss;
    private Penalties best = START;

    private PenaltySearch(ToDoubleFunction<Penalties> loss) {
        this.loss = loss;
    }

    static Penalties minimise(ToDoubleFunction<Penalties> loss) {
        PenaltySearch search = new PenaltySearch(loss);
        Penalties before;
        do {
            before = search.best;
            MOVES.forEach(search::follow);
        } while (!search.best.equals(before));
        return search.best;
    }

    private void follow(Penalties move) {
        Penalties next = new Penalties(best.weights() * move.weights(), best.residual() * move.residual());
        boolean inRange = Math.min(next.weights(), next.residual()) >= LOWEST
                && Math.max(next.weights(), next.residual()) <= HIGHEST;
        if (inRange && lossAt(best) - lossAt(next) > NOTICEABLE) {
            best = next;
            follow(move);
        }
    }

    private double lossAt(Penalties penalties) {
        return losses.computeIfAbsent(penalties, loss::applyAsDouble);
    }
}
