/** Pretrained vision networks, their features for images, and fine-tuning. */
@NullMarked
package org.cog4j.models.vision;

import org.jspecify.annotations.NullMarked;
