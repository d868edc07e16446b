/** Rooms in which textured objects move and spin before a moving camera. */
@NullMarked
package org.cog4j.stimuli.room;

import org.jspecify.annotations.NullMarked;
