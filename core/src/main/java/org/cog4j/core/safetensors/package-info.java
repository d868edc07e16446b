/** The safetensors format, in which pretrained weights arrive and models and checkpoints are saved. */
@NullMarked
package org.cog4j.core.safetensors;

import org.jspecify.annotations.NullMarked;
