/** How well people do in a two-choice experiment, and how far they agree with one another and with models. */
@NullMarked
package org.cog4j.metrics.behaviour;

import org.jspecify.annotations.NullMarked;
