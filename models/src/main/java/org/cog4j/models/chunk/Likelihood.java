package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The probability of some scenes under any inventory, in time linear in their number. Not thread-safe. */
final class Likelihood {
    /** States this far below the best, in nats, are lost in rounding. */
    static final double EXACT = 40;

    /** Skipping states this far below the best errs by under 0.001 nats a scene. */
    private static final double SAMPLING = 12;

    private final ChunkModel model;
    private final SceneTable table;
    private final double[] baselines;
    private final Map<Long, List<SceneTable.Batch>> batches;

    Likelihood(ChunkModel model, SceneTable table) {
        this.model = model;
        this.table = table;
        baselines = new double[table.size()];
        Arrays.setAll(baselines, i -> model.baseline(table.present[i], table.positions[i]));
        batches = table.cache();
    }

    /** Returns what a group adds to the log likelihood of all scenes. */
    double gain(Group group) {
        double total = 0;
        for (SceneTable.Batch batch : batches.computeIfAbsent(group.shapes, table::batches)) {
            Explanations states = new Explanations(model, group, batch.present);
            if (batch.present == 0) {
                total += batch.size * states.gain(table.positions[batch.scenes[0]], SAMPLING);
                continue;
            }
            for (int i = 0; i < batch.size; i++) {
                total += states.gain(table.positions[batch.scenes[i]], SAMPLING);
            }
        }
        return total;
    }

    /** Returns each scene's log probability. */
    double[] ofEach(List<Chunk> inventory) {
        double[] values = baselines.clone();
        for (Group group : Group.of(inventory)) {
            for (SceneTable.Batch batch : batches.computeIfAbsent(group.shapes, table::batches)) {
                Explanations states = new Explanations(model, group, batch.present);
                for (int i = 0; i < batch.size; i++) {
                    values[batch.scenes[i]] += states.gain(table.positions[batch.scenes[i]], EXACT);
                }
            }
        }
        return values;
    }
}
