/** Running long work: threads and progress. */
@NullMarked
package org.cog4j.core.work;

import org.jspecify.annotations.NullMarked;
