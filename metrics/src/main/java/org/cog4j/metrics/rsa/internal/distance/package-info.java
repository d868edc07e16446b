/** The arithmetic of the RDM estimators. */
@NullMarked
package org.cog4j.metrics.rsa.internal.distance;

import org.jspecify.annotations.NullMarked;
