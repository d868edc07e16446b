package org.cog4j.core.backend;

/**
 * The sizes of {@code batch} matrix products, each [rows, depth] × [depth, columns]. A transposed operand is stored
 * with its two axes swapped.
 */
public record Product(int batch, int rows, int depth, int columns, boolean leftTransposed, boolean rightTransposed) {}
