/** The face study: efficient inverse graphics against the macaque's face patches and people's judgements. */
@NullMarked
package org.cog4j.examples.study.faces;

import org.jspecify.annotations.NullMarked;
