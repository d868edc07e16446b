/** The layers from which networks are built. */
@NullMarked
package org.cog4j.core.layer;

import org.jspecify.annotations.NullMarked;
