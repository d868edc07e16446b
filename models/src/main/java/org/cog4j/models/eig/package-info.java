/** Efficient inverse graphics (Yildirim et al. 2020): networks that recover a face's shape, texture, pose and light. */
@NullMarked
package org.cog4j.models.eig;

import org.jspecify.annotations.NullMarked;
