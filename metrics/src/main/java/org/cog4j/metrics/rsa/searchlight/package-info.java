/** Scores models against the RDM around each voxel of a brain. */
@NullMarked
package org.cog4j.metrics.rsa.searchlight;

import org.jspecify.annotations.NullMarked;
