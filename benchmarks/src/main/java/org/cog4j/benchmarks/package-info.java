/** Times cog4j beside its peers, each in a process of its own. */
@NullMarked
package org.cog4j.benchmarks;

import org.jspecify.annotations.NullMarked;
