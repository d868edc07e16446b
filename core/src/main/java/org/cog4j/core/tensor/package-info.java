/** Float32 tensors with reverse-mode gradients, on any backend. */
@NullMarked
package org.cog4j.core.tensor;

import org.jspecify.annotations.NullMarked;
