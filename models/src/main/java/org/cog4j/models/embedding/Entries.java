package org.cog4j.models.embedding;

/** A matrix that is read entry by entry. */
@FunctionalInterface
interface Entries {
    double get(int row, int column);
}
