package org.cog4j.examples.study.dimensions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.dimension.CumulativeRsa;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.metrics.triplet.TripletScore;
import org.cog4j.models.embedding.EmbeddingTrainer;

/**
 * What the choices reveal. The test trials only score, and the known dimensions reach a fit only through choices.
 *
 * @param recovery the known dimensions against those fitted to choices that were drawn from them
 * @param alignment the known dimensions against the network's
 */
record Findings(
        Experiment experiment,
        Embedding vice,
        Embedding guided,
        DimensionMatching recovery,
        DimensionMatching alignment,
        CumulativeRsa rsa) {
    static Findings of(Experiment experiment, Fits fits) {
        Embedding known = experiment.known();
        Embedding recovered = fits.play(
                "recovered",
                TripletSampler.SOFTMAX,
                known.weights(),
                fits.effort().planted());
        Embedding network = fits.play(
                "network",
                TripletSampler.MOST_SIMILAR,
                experiment.features(),
                fits.effort().network());
        Embedding vice = fits.fit("vice", EmbeddingTrainer.vice(), experiment.training());
        Embedding guided = fits.fit("guided", EmbeddingTrainer.guided(experiment.features()), experiment.training());
        DimensionMatching alignment = DimensionMatching.of(known, network);
        return new Findings(
                experiment,
                vice,
                guided,
                DimensionMatching.of(known, recovered),
                alignment,
                CumulativeRsa.of(alignment, fits.run().progress()));
    }

    TripletScore score(Embedding embedding) {
        return TripletScore.of(embedding, experiment.test());
    }

    Embedding features() {
        return Embedding.of(experiment.features());
    }

    Map<String, Double> figures() {
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("human_accuracy", score(vice).accuracy());
        figures.put("guided_accuracy", score(guided).accuracy());
        figures.put("recovery_r", recovery.medianR());
        figures.put("best_dimension_r", alignment.best().r());
        figures.put("known_accuracy", score(experiment.known()).accuracy());
        figures.put("features_accuracy", score(features()).accuracy());
        figures.put("similarity_r", rsa.r());
        figures.put("simulated", experiment.simulated() ? 1.0 : 0.0);
        return figures;
    }

    void write(StudyRun run) {
        run.save("models/known.csv", experiment.known()::write);
        run.saveTable(
                "recovery.csv",
                List.of("planted", "recovered", "r"),
                recovery.withReuse().stream()
                        .map(pair -> List.of(pair.reference(), pair.candidate(), pair.r()))
                        .toList());
        writePredictions(run);
    }

    /** Gives each model's similarities of each test trial's three pairs, from which accuracy and likelihood follow. */
    private void writePredictions(StudyRun run) {
        List<String> header = new ArrayList<>(List.of("kept1", "kept2", "odd"));
        for (String model : List.of("vice", "guided", "known", "features")) {
            header.addAll(List.of(model + "_kept", model + "_kept1_odd", model + "_kept2_odd"));
        }
        List<Embedding> models = List.of(vice, guided, experiment.known(), features());
        run.saveTable(
                "predictions.csv",
                header,
                IntStream.range(0, experiment.test().size())
                        .mapToObj(trial -> prediction(models, trial))
                        .toList());
    }

    private List<Object> prediction(List<Embedding> models, int trial) {
        Triplets test = experiment.test();
        int a = test.first(trial);
        int b = test.second(trial);
        int odd = test.odd(trial);
        List<Object> row = new ArrayList<>();
        IntStream.of(a, b, odd).mapToObj(test.objects()::get).forEach(row::add);
        for (Embedding model : models) {
            row.addAll(List.of(model.similarity(a, b), model.similarity(a, odd), model.similarity(b, odd)));
        }
        return row;
    }
}
