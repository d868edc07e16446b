/** How well masks, depth and locations agree with the truth. */
@NullMarked
package org.cog4j.metrics.layout;

import org.jspecify.annotations.NullMarked;
