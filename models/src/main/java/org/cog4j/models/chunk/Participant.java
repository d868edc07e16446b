package org.cog4j.models.chunk;

import org.cog4j.stimuli.chunk.ChunkExperiment;

/** A simulated participant, after the scenes. Immutable. */
public final class Participant {
    private final ChunkExperiment experiment;
    private final Memory memory;
    private final double[] logRatios;

    Participant(ChunkExperiment experiment, Memory memory) {
        this.experiment = experiment;
        this.memory = memory;
        logRatios = memory.logRatios(experiment.tests());
    }

    public ChunkExperiment experiment() {
        return experiment;
    }

    /** Returns a {@link ChunkPosterior} for the chunk learner. */
    public Memory memory() {
        return memory;
    }

    /** Returns a copy of ln(P(target) / P(foil)) for each test trial. */
    public double[] logRatios() {
        return logRatios.clone();
    }

    /** Tells whether the most probable inventory is the true one. Only the chunk learner has an inventory. */
    public boolean recovered() {
        return memory instanceof ChunkPosterior posterior
                && !experiment.inventory().isEmpty()
                && experiment.isInventory(posterior.inventory().arrangements());
    }
}
