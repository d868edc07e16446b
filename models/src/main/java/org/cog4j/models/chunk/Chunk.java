package org.cog4j.models.chunk;

/** A hidden cause: the shapes that it links, the log odds a of its presence, and each shape's offset c. Immutable. */
final class Chunk {
    final long links;
    final double logOdds;
    /** Row and column for each linked shape in turn. */
    final double[] offsets;

    final double logOn;
    final double logOff;

    Chunk(long links, double logOdds, double[] offsets) {
        this.links = links;
        this.logOdds = logOdds;
        this.offsets = offsets;
        logOn = Logs.ofSigmoid(logOdds);
        logOff = logOn - logOdds;
    }

    boolean links(int shape) {
        return (links >>> shape & 1) == 1;
    }

    double offset(int shape, int axis) {
        return offsets[2 * Long.bitCount(links & ((1L << shape) - 1)) + axis];
    }
}
