package org.cog4j.models.opple;

import org.cog4j.core.tensor.Tensor;

/**
 * Which slot of an earlier frame each slot of a later frame continues, judged by identity codes.
 *
 * @param weights a, [batch, later slots, earlier slots], each row summing to 1
 * @param objectness s, [batch, later slots, 1]: how much better it matches some slot than the background's code of zero
 */
record Matching(Tensor weights, Tensor objectness) {
    static Matching of(Slots later, Slots earlier) {
        Tensor codes = later.identities();
        int batch = codes.length(0);
        int slots = codes.length(1);
        Tensor closeness = codes.reshape(batch, slots, 1, -1)
                .minus(earlier.identities().reshape(batch, 1, slots, -1))
                .square()
                .sum(3)
                .negated()
                .reshape(batch, slots, slots);
        Tensor logWeights = closeness.logSoftmax(2);
        Tensor logTotal = closeness.minus(logWeights).mean(2);
        return new Matching(
                logWeights.exp(), logTotal.plus(codes.square().sum(2)).sigmoid());
    }

    /** Carries values of the earlier slots, [batch, slots, values], over to the later ones. */
    Tensor carry(Tensor values) {
        return weights.matmul(values);
    }

    Ground carry(Ground places) {
        return new Ground(carry(places.right()), carry(places.forward()));
    }
}
