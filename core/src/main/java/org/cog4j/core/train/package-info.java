/** Optimisers, schedules and the one training loop. */
@NullMarked
package org.cog4j.core.train;

import org.jspecify.annotations.NullMarked;
