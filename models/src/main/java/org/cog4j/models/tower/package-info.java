/** Observers that judge whether a tower falls from where its blocks are. */
@NullMarked
package org.cog4j.models.tower;

import org.jspecify.annotations.NullMarked;
