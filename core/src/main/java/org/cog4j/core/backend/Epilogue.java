package org.cog4j.core.backend;

import org.jspecify.annotations.Nullable;

/** What follows a convolution while its result is still in cache: add a bias per channel, add a residual, rectify. */
public record Epilogue(@Nullable Buffer bias, @Nullable Buffer residual, boolean relu) {
    public static final Epilogue NONE = new Epilogue(null, null, false);
}
