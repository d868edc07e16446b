package org.cog4j.metrics.triplet;

/** The choice among three pairs, given each pair's similarity. */
final class Choice {
    private Choice() {}

    /** Returns p = e^kept / (e^kept + e^second + e^third). */
    static double probability(double kept, double second, double third) {
        return 1 / (1 + Math.exp(second - kept) + Math.exp(third - kept));
    }

    /** Returns −ln p, which stays finite where p underflows. */
    static double surprise(double kept, double second, double third) {
        double most = Math.max(kept, Math.max(second, third));
        return most - kept + Math.log(Math.exp(kept - most) + Math.exp(second - most) + Math.exp(third - most));
    }

    /** Returns 1 if the kept pair is the most similar, shared with any that tie with it, and else 0. */
    static double credit(double kept, double second, double third) {
        return kept < second || kept < third ? 0 : 1.0 / (1 + (kept == second ? 1 : 0) + (kept == third ? 1 : 0));
    }
}
