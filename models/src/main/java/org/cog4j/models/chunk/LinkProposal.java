package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Proposes a new chunk's shapes: from the prior, as a few shapes of a random scene, or as shapes that have recurred in one
 * layout. It bears on the sampler's speed, and not on the posterior. Immutable.
 */
final class LinkProposal {
    private static final double FROM_PRIOR = 0.1;
    private static final double RECURRING = 0.45;
    private static final int MOST_PICKED = 4;

    private final Prior prior;
    private final SceneTable table;
    private final double fromPrior;
    private final double fromRecurring;
    /** Each set's share among those that recur. */
    private final Map<Long, Double> recurring;

    private final long[] sets;
    private final double[] cumulative;

    LinkProposal(Prior prior, SceneTable table) {
        this.prior = prior;
        this.table = table;
        recurring = RecurringSets.in(table);
        fromPrior = table.size() == 0 ? 1 : FROM_PRIOR;
        fromRecurring = recurring.isEmpty() ? 0 : RECURRING;
        sets = recurring.keySet().stream().mapToLong(Long::longValue).toArray();
        cumulative =
                recurring.values().stream().mapToDouble(Double::doubleValue).toArray();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
    }

    long draw(UniformRandomProvider random) {
        double way = random.nextDouble();
        if (way < fromPrior) {
            return prior.drawLinks(random);
        }
        if (way < fromPrior + fromRecurring) {
            int found = Arrays.binarySearch(cumulative, random.nextDouble());
            return sets[Math.min(sets.length - 1, found < 0 ? -found - 1 : found)];
        }
        int[] shapes = SceneTable.members(table.present[random.nextInt(table.size())]);
        int size = 1 + random.nextInt(Math.min(MOST_PICKED, shapes.length));
        long links = 0;
        while (Long.bitCount(links) < size) {
            links |= 1L << shapes[random.nextInt(shapes.length)];
        }
        return links;
    }

    double logProbability(long links) {
        int size = Long.bitCount(links);
        double picked = 0;
        for (int i = 0; i < table.size() && size <= MOST_PICKED; i++) {
            if ((table.present[i] & links) == links) {
                int shapes = Long.bitCount(table.present[i]);
                double ways = Math.min(MOST_PICKED, shapes);
                for (int k = 0; k < size; k++) {
                    ways *= (shapes - k) / (k + 1.0);
                }
                picked += 1 / (ways * table.size());
            }
        }
        return Math.log(fromPrior * Math.exp(prior.ofLinks(links))
                + fromRecurring * recurring.getOrDefault(links, 0.0)
                + (1 - fromPrior - fromRecurring) * picked);
    }
}
