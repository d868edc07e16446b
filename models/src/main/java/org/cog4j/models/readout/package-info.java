/** Readouts: small models that learn to decode classes or numbers from any features. */
@NullMarked
package org.cog4j.models.readout;

import org.jspecify.annotations.NullMarked;
