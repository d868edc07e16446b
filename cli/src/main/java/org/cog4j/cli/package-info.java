/** The {@code cog4j} command: argument parsing and printing. */
@NullMarked
package org.cog4j.cli;

import org.jspecify.annotations.NullMarked;
