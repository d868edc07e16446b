/** The filter with which both images and tensors are resized. */
@NullMarked
package org.cog4j.core.internal.resize;

import org.jspecify.annotations.NullMarked;
