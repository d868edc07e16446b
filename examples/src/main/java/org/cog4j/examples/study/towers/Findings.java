package org.cog4j.examples.study.towers;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.behaviour.Estimate;
import org.cog4j.metrics.behaviour.ModelAgreement;

/** All that the study measured. The comparison with raters is there only if their data were given. */
record Findings(
        SupervisedFeatures resnet,
        UnsupervisedFeatures autoencoder,
        Imitation imitation,
        Simulated unhurried,
        Simulated hurried,
        Optional<Rated> rated) {

    record Simulated(SimulatedPeople people, Agreement agreement) {}

    record Rated(Photographs photographs, Agreement agreement) {}

    Map<String, Double> figures() {
        Map<String, Double> figures = new LinkedHashMap<>();
        resnet.chosen().test().addTo(figures, "resnet");
        put(figures, "resnet_slope", resnet.chosen().test().slope());
        resnet.pooled().test().addTo(figures, "resnet_pooled");
        autoencoder.readout().addTo(figures, "autoencoder");
        autoencoder.idealObserver().addTo(figures, "position");
        figures.put("simulation_noise", imitation.simulation().noise());
        figures.put("simulation_tilt", imitation.simulation().tilt());
        figures.put("simulation_lapse", imitation.simulation().lapse());
        put(figures, "simulated_people_agreement", unhurried.agreement.amongPeople());
        put(
                figures,
                "simulated_resnet_agreement",
                unhurried.agreement.models().get(0).agreement());
        rated.map(Rated::agreement).ifPresent(agreement -> {
            ModelAgreement tuned = agreement.model(PhotoObservers.TUNED);
            put(figures, "photo_human_r", tuned.r());
            put(figures, "photo_accuracy", tuned.performance().accuracy());
            put(
                    figures,
                    "photo_frozen_human_r",
                    agreement.model(PhotoObservers.FROZEN).r());
            put(figures, "photo_outcome_r", agreement.model(TowerStudy.OUTCOME).r());
            put(figures, "photo_people_accuracy", agreement.performance().accuracy());
            put(figures, "photo_split_half", agreement.ceiling().splitHalf());
        });
        return figures;
    }

    private static void put(Map<String, Double> figures, String name, Estimate estimate) {
        if (estimate.isDefined()) {
            figures.put(name, estimate.value());
        }
    }
}
