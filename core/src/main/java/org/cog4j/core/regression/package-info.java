/** Penalised linear models in double precision, with the penalty chosen on held-out items. */
@NullMarked
package org.cog4j.core.regression;

import org.jspecify.annotations.NullMarked;
