/** Odd-one-out choices, and the embeddings that explain them. */
@NullMarked
package org.cog4j.core.triplet;

import org.jspecify.annotations.NullMarked;
