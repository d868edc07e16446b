/** Mahner, Muttenthaler, Güçlü and Hebart: on which dimensions do people and networks agree? */
@NullMarked
package org.cog4j.examples.study.dimensions;

import org.jspecify.annotations.NullMarked;
