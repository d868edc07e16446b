/** The U-Net that the models of objects share. */
@NullMarked
package org.cog4j.models.internal.unet;

import org.jspecify.annotations.NullMarked;
