/** Five learners of the statistics of scenes, among them the Bayesian chunk learner, and experiments on them. */
@NullMarked
package org.cog4j.models.chunk;

import org.jspecify.annotations.NullMarked;
