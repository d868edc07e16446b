/** Programs for {@code spark-submit}. */
@NullMarked
package org.cog4j.spark.examples;

import org.jspecify.annotations.NullMarked;
