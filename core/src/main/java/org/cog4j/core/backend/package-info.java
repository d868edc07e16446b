/** What a tensor backend implements. Models and their users need only {@link org.cog4j.core.tensor}. */
@NullMarked
package org.cog4j.core.backend;

import org.jspecify.annotations.NullMarked;
