/** What the studies share: their scale, their working folder and their result. */
@NullMarked
package org.cog4j.examples.study;

import org.jspecify.annotations.NullMarked;
