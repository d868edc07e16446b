package org.cog4j.models.chunk;

import java.util.List;
import org.cog4j.core.scene.Arrangement;

/** A set of chunks, and the share of the posterior's samples that hold just these. */
public record Inventory(List<LearnedChunk> chunks, double probability) {
    public Inventory {
        chunks = List.copyOf(chunks);
    }

    public List<Arrangement> arrangements() {
        return chunks.stream().map(LearnedChunk::arrangement).toList();
    }
}
