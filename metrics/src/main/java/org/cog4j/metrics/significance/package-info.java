/** P-values and their correction for multiple comparisons. */
@NullMarked
package org.cog4j.metrics.significance;

import org.jspecify.annotations.NullMarked;
