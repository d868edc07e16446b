/** A renderer of triangle meshes, in plain Java. Space is right-handed with y up, and angles are in degrees. */
@NullMarked
package org.cog4j.stimuli.render;

import org.jspecify.annotations.NullMarked;
