/** Scenes made of chunks of abstract shapes: the designs of visual statistical learning, and their pictures. */
@NullMarked
package org.cog4j.stimuli.chunk;

import org.jspecify.annotations.NullMarked;
