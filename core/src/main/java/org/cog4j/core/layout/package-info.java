/** What is where in one picture: masks, depth and the objects' places, whether true or inferred. */
@NullMarked
package org.cog4j.core.layout;

import org.jspecify.annotations.NullMarked;
