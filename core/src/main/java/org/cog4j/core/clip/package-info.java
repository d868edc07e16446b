/** Frames from a moving camera, with that camera's own motion. */
@NullMarked
package org.cog4j.core.clip;

import org.jspecify.annotations.NullMarked;
