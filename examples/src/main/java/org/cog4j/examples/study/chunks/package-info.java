/** The study of visual chunk learning, and the report on a design of one's own. */
@NullMarked
package org.cog4j.examples.study.chunks;

import org.jspecify.annotations.NullMarked;
