/** Downloads from the Hugging Face hub, into the cache that its Python client uses too. */
@NullMarked
package org.cog4j.models.hub;

import org.jspecify.annotations.NullMarked;
