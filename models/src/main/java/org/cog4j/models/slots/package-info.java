/** Models that split a single image into objects without motion: Slot Attention, MONet, and two baselines that learn nothing. */
@NullMarked
package org.cog4j.models.slots;

import org.jspecify.annotations.NullMarked;
