/** The covariance of the noise between channels, by which Mahalanobis distances are normalised. */
@NullMarked
package org.cog4j.metrics.rsa.noise;

import org.jspecify.annotations.NullMarked;
