/** Raw tables and arrays in the formats of spreadsheets, NumPy, MATLAB and HDF5, whatever they mean. */
@NullMarked
package org.cog4j.core.format.internal;

import org.jspecify.annotations.NullMarked;
