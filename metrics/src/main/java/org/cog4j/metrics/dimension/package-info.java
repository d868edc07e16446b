/** Compares two embeddings dimension by dimension, as Mahner et al. do for people and networks. */
@NullMarked
package org.cog4j.metrics.dimension;

import org.jspecify.annotations.NullMarked;
