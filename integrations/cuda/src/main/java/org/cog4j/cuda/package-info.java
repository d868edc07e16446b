/** The {@code cuda} backend. It needs no code of yours: {@link org.cog4j.core.tensor.Backends} finds it. */
@NullMarked
package org.cog4j.cuda;

import org.jspecify.annotations.NullMarked;
