/** Seeds, from which all randomness derives. */
@NullMarked
package org.cog4j.core.random;

import org.jspecify.annotations.NullMarked;
