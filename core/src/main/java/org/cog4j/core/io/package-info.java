/** What every reader and writer shares: the error for bad input, and writing a file whole or not at all. */
@NullMarked
package org.cog4j.core.io;

import org.jspecify.annotations.NullMarked;
