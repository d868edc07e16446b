package org.cog4j.models.chunk;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.matrix.Vectors;

/**
 * The prior of a list of chunks: P(K) ∝ 0.9^K up to a cap, independent links, a ~ Laplace(0, 2) and c ~ N(0, I). A list in
 * which a chunk has no link, or the links of another, is impossible. So is one with over {@link #LARGEST_GROUP} chunks that shared shapes join.
 */
record Prior(int shapes, int mostChunks, double linkProbability) {
    static final double LOG_CHUNK_COST = Math.log(0.9);

    /** The likelihood sums over all states of a group, so its time is exponential in this. */
    static final int LARGEST_GROUP = 12;

    private static final double ODDS_SCALE = 2;
    private static final int USUAL_SHAPES = 12;
    private static final double USUAL_LINK_PROBABILITY = 0.2;

    /** Beyond 12 shapes, the cap grows with their number, and a chunk keeps its 2.4 expected links. */
    static Prior of(int shapes) {
        int scale = Math.max(USUAL_SHAPES, shapes);
        return new Prior(shapes, scale, USUAL_LINK_PROBABILITY * USUAL_SHAPES / scale);
    }

    double ofLinks(long links) {
        int count = Long.bitCount(links);
        return count * Math.log(linkProbability) + (shapes - count) * Math.log1p(-linkProbability);
    }

    static double ofParameters(Chunk chunk) {
        return -Math.abs(chunk.logOdds) / ODDS_SCALE
                - Math.log(2 * ODDS_SCALE)
                + Logs.ofNormal(Vectors.dot(chunk.offsets, chunk.offsets), chunk.offsets.length, 1);
    }

    long drawLinks(UniformRandomProvider random) {
        long links = 0;
        for (int j = 0; j < shapes; j++) {
            links |= random.nextDouble() < linkProbability ? 1L << j : 0;
        }
        return links;
    }

    static Chunk drawParameters(long links, UniformRandomProvider random) {
        double size = ODDS_SCALE * ZigguratSampler.Exponential.of(random).sample();
        double[] offsets = ZigguratSampler.NormalizedGaussian.of(random)
                .samples(2L * Long.bitCount(links))
                .toArray();
        return new Chunk(links, random.nextBoolean() ? size : -size, offsets);
    }
}
