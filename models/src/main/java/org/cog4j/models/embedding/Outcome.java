package org.cog4j.models.embedding;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.triplet.Embedding;
import org.slf4j.LoggerFactory;

/** A trained model, on its way to being pruned and reported. */
record Outcome(
        Choices choices,
        Model model,
        List<Double> losses,
        boolean converged,
        Map<String, String> settings,
        boolean hasFixedEpochs,
        double scale) {
    /** Returns this outcome with its reported weights and deviations multiplied. */
    Outcome scaledBy(double factor) {
        Map<String, String> noted = new TreeMap<>(settings);
        noted.put("scale", Double.toString(factor));
        return new Outcome(choices, model, losses, converged, noted, hasFixedEpochs, factor);
    }

    /** Returns the kept dimensions, the most important first. A run of a set length, such as a trial run, has at least one. */
    int[] kept() {
        int[] kept = Pruning.byImportance(model.weights(), model.kept());
        if (kept.length > 0) {
            return kept;
        }
        if (!hasFixedEpochs) {
            throw choices.tooFew("no dimension survives pruning", ", or the penalty is too heavy");
        }
        LoggerFactory.getLogger(EmbeddingTrainer.class)
                .warn(
                        "No dimension survives pruning, so only the largest is kept. The fit needs more epochs or more trials.");
        int[] all = IntStream.range(0, model.weights().columns).toArray();
        return new int[] {Pruning.byImportance(model.weights(), all)[0]};
    }

    /** Returns the kept weights, clipped at zero. {@code unseen} is asked by id and place among the kept dimensions. */
    Embedding embedding(int[] kept, Entries unseen) {
        Grid weights = model.weights();
        return Embedding.of(table(kept, (row, dimension) -> Math.max(0, weights.get(row, dimension)), unseen));
    }

    /** Gives every object a row, whether or not the model has one for it. */
    Patterns table(int[] kept, Entries shown, Entries unseen) {
        Patterns.Builder table = Patterns.builder(choices.trials.objects());
        float[] values = new float[kept.length];
        for (int id = 0; id < choices.rowOf.length; id++) {
            int row = choices.rowOf[id];
            for (int d = 0; d < kept.length; d++) {
                values[d] = (float) (scale * (row < 0 ? unseen.get(id, d) : shown.get(row, kept[d])));
            }
            table.add(values);
        }
        return table.build();
    }

    EmbeddingFit report(Embedding embedding, Optional<FeatureMap> featureMap) {
        List<Integer> unseen = IntStream.range(0, choices.rowOf.length)
                .filter(id -> choices.rowOf[id] < 0)
                .boxed()
                .toList();
        return new EmbeddingFit(embedding, losses, converged, unseen, featureMap, settings);
    }
}
