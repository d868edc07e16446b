/** Multidimensional scaling: an RDM as points in a plane. */
@NullMarked
package org.cog4j.metrics.mds;

import org.jspecify.annotations.NullMarked;
