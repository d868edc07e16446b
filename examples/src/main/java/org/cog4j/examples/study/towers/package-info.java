/** Conwell, Doshi and Alvarez (2019): can stability be read from features that never learned physics? */
@NullMarked
package org.cog4j.examples.study.towers;

import org.jspecify.annotations.NullMarked;
