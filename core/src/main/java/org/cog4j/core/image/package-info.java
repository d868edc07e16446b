/** Pictures: reading them from files, resizing them and turning them into a network's input. */
@NullMarked
package org.cog4j.core.image;

import org.jspecify.annotations.NullMarked;
