/** Saving tables of results, and reading named arrays. Patterns and RDMs read and write themselves. */
@NullMarked
package org.cog4j.core.format;

import org.jspecify.annotations.NullMarked;
