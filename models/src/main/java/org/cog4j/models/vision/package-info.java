/** Pretrained vision networks, and their features for images. */
@NullMarked
package org.cog4j.models.vision;

import org.jspecify.annotations.NullMarked;
