/** Shapes on a grid, as data: the scenes and the test trials of a visual statistical learning experiment. */
@NullMarked
package org.cog4j.core.scene;

import org.jspecify.annotations.NullMarked;
