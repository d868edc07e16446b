/** Representational similarity analysis: RDMs from patterns, and how well model RDMs explain people's. */
@NullMarked
package org.cog4j.metrics.rsa;

import org.jspecify.annotations.NullMarked;
