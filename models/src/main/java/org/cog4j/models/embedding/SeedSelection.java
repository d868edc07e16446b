package org.cog4j.models.embedding;

import java.util.List;

/** Fits of the same trials from several seeds, and how well their dimensions recur among the objects that were shown. */
public record SeedSelection(List<EmbeddingFit> fits, Reproducibility reproducibility) {
    public SeedSelection {
        fits = List.copyOf(fits);
    }

    /** Returns the most reproducible fit. */
    public EmbeddingFit best() {
        return fits.get(reproducibility.best());
    }
}
