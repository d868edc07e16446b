/** Labelled data: patterns and dissimilarity matrices. */
@NullMarked
package org.cog4j.core.data;

import org.jspecify.annotations.NullMarked;
