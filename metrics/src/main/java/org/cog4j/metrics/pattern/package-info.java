/** How alike two sets of patterns for the same items are, without going through RDMs. */
@NullMarked
package org.cog4j.metrics.pattern;

import org.jspecify.annotations.NullMarked;
