/** OPPLE (Day et al. 2024): depth, objects and their places, learnt by predicting the next frame. */
@NullMarked
package org.cog4j.models.opple;

import org.jspecify.annotations.NullMarked;
