/** Linear algebra and folds that several metrics share. Not for other modules. */
@NullMarked
package org.cog4j.metrics.internal;

import org.jspecify.annotations.NullMarked;
