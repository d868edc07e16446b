package org.cog4j.models.embedding;

import java.util.Map;
import org.cog4j.core.backend.AdamStep;

/** An embedding in training: its parameters, and all of its loss but the {@link ChoiceLikelihood}. */
interface Model {
    /** Returns everything that training changes, by name. */
    Map<String, Adam> parameters();

    /** Returns what defines the loss, for the record and for checkpoints. */
    Map<String, String> settings();

    /** Returns the matrix X that the likelihood sees. */
    Grid embedding();

    /** Makes X for a step, from the parameters. */
    void prepare(long step);

    /**
     * Moves the parameters down the gradient of the whole loss, and prepares the next step.
     *
     * @param gradient of the likelihood by X; each block is cleared for the next batch while it is still in cache
     */
    void descend(Grid gradient, AdamStep adam, long nextStep);

    /** Returns the weights to report, before they are clipped at zero. */
    default Grid weights() {
        return embedding();
    }

    /** Returns the dimensions that pruning would keep now. */
    default int[] kept() {
        return Pruning.byLargestWeight(weights(), Pruning.SMALLEST_PEAK);
    }
}
