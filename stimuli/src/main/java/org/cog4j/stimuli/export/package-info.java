/** Stimuli as files for an experiment: images, their ground truth, and each participant's trials. */
@NullMarked
package org.cog4j.stimuli.export;

import org.jspecify.annotations.NullMarked;
