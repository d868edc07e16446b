package org.cog4j.metrics.dimension;

/** A column of each of two embeddings, counted from 0, and their Pearson correlation over the objects. */
public record DimensionPair(int reference, int candidate, double r) {}
