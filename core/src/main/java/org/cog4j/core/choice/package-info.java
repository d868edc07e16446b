/** The trials of two-choice experiments, models' predictions for their stimuli, and the files that hold both. */
@NullMarked
package org.cog4j.core.choice;

import org.jspecify.annotations.NullMarked;
