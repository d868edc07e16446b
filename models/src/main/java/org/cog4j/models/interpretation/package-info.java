/** What in an image drives a dimension: ridge maps, Grad-CAM, edited images and activation maximisation. */
@NullMarked
package org.cog4j.models.interpretation;

import org.jspecify.annotations.NullMarked;
