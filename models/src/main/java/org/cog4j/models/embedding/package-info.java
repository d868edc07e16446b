/** Embeddings learnt from odd-one-out choices: SPoSE, VICE, and one that is guided by a network's features. */
@NullMarked
package org.cog4j.models.embedding;

import org.jspecify.annotations.NullMarked;
