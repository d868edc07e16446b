package org.cog4j.models.embedding;

/** Standard normal values, which depend only on the step and on the block of a {@link Grid}. */
@FunctionalInterface
interface Noise {
    void fill(float[] values, long step, int block);
}
