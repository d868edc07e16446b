/** Autoencoders that learn a Gaussian latent space from any images, without labels. */
@NullMarked
package org.cog4j.models.autoencoder;

import org.jspecify.annotations.NullMarked;
