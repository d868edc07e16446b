/** Tests of a face model against the macaque's face patches. */
@NullMarked
package org.cog4j.metrics.face;

import org.jspecify.annotations.NullMarked;
