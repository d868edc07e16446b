/** Conversions from and to the arrays of ND4J. The backend is {@code Backends.named("nd4j")}. */
@NullMarked
package org.cog4j.nd4j;

import org.jspecify.annotations.NullMarked;
