package org.cog4j.models.chunk;

import org.cog4j.core.scene.Arrangement;

/**
 * A chunk in the posterior.
 *
 * @param arrangement of the layouts in which its shapes were seen, the nearest to its learned offsets; at row 0 and column 0
 * @param rate the share of scenes in which it is expected
 * @param probability the share of the samples that hold it
 */
public record LearnedChunk(Arrangement arrangement, double rate, double probability) {}
