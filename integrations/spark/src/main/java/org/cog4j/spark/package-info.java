/** Spreads features and independent repeats over an Apache Spark cluster. */
@NullMarked
package org.cog4j.spark;

import org.jspecify.annotations.NullMarked;
