package org.cog4j.models.embedding;

/** The weight of a model's penalty, which rises linearly from zero over the first {@code warmUp} steps. */
record Penalty(double weight, long warmUp) {
    static Penalty constant(double weight) {
        return new Penalty(weight, 0);
    }

    /** Takes a quarter of the steps. At once, a strong penalty pulls the weights to zero, where they have no gradient. */
    static Penalty easedIn(double weight, Plan plan, Choices choices) {
        return new Penalty(weight, (long) plan.epochs() * plan.stepsPerEpoch(choices.size()) / 4);
    }

    double at(long step) {
        return step < warmUp ? weight * step / warmUp : weight;
    }
}
