/** Double-precision matrix products and solvers for the statistics. */
@NullMarked
package org.cog4j.core.matrix;

import org.jspecify.annotations.NullMarked;
