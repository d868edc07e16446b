/**
 * Morphable face models, which turn standard normal latents into a coloured mesh. Lengths are in millimetres, with y up,
 * z forward and x towards the face's own left.
 */
@NullMarked
package org.cog4j.stimuli.morphable;

import org.jspecify.annotations.NullMarked;
