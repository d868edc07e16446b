/** The {@code nd4j} backend. */
@NullMarked
package org.cog4j.nd4j.internal;

import org.jspecify.annotations.NullMarked;
