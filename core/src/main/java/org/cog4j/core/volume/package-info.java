/** Brain images: grids of voxels, and their NIfTI and NumPy files. */
@NullMarked
package org.cog4j.core.volume;

import org.jspecify.annotations.NullMarked;
