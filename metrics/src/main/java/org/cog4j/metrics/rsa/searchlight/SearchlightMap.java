package org.cog4j.metrics.rsa.searchlight;

import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.volume.Volume;

/**
 * What a searchlight found.
 *
 * @param scores indexed [x, y, z, model], in the mask's space; NaN at a voxel that is no centre or was skipped
 * @param models the names of the models, in the order of the volumes
 * @param conditions in the order that an unlabelled model is taken to have
 * @param centres the number of centres, the skipped ones included
 * @param skipped the centres without a score, by reason
 * @param matchedByPosition whether a model or the patterns had no labels, so that their order was assumed
 */
public record SearchlightMap(
        Volume scores,
        List<String> models,
        Labels conditions,
        int centres,
        List<Skipped> skipped,
        boolean matchedByPosition) {
    public SearchlightMap {
        models = List.copyOf(models);
        skipped = List.copyOf(skipped);
    }
}
