package org.cog4j.models.chunk;

import java.util.List;
import org.cog4j.core.scene.Arrangement;

/**
 * The likeliest account of one scene.
 *
 * @param chunks the shapes of each active chunk, where they are in the scene
 * @param loose the shapes that are in none
 * @param probability that of this account, given the inventory
 */
public record Parse(List<Arrangement> chunks, List<String> loose, double probability) {
    public Parse {
        chunks = List.copyOf(chunks);
        loose = List.copyOf(loose);
    }
}
