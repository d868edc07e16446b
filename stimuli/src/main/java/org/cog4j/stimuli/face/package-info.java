/** Pictures of a morphable model's faces: posed, lit, flattened or on clutter, and the sets that experiments show. */
@NullMarked
package org.cog4j.stimuli.face;

import org.jspecify.annotations.NullMarked;
