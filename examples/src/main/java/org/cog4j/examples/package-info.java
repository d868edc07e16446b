/** Short programs on the public API, one per task. */
@NullMarked
package org.cog4j.examples;

import org.jspecify.annotations.NullMarked;
