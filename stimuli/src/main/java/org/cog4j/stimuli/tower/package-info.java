/** Towers of cubes that may or may not fall, after Conwell, Doshi and Alvarez (2019). */
@NullMarked
package org.cog4j.stimuli.tower;

import org.jspecify.annotations.NullMarked;
