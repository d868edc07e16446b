/** Odd-one-out choices: how well an embedding predicts them, and what it would choose. */
@NullMarked
package org.cog4j.metrics.triplet;

import org.jspecify.annotations.NullMarked;
