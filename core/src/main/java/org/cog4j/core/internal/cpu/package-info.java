/** The <code>cpu</code> backend and its kernels. */
@NullMarked
package org.cog4j.core.internal.cpu;

import org.jspecify.annotations.NullMarked;
