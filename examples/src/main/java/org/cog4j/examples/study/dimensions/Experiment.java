package org.cog4j.examples.study.dimensions;

import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;

/**
 * Choices among some objects, with all that the study compares them with.
 *
 * @param test choices whose triples are not among the training trials
 * @param known dimensions of those who chose: published ones, or the true ones of a simulation
 * @param features of the network that is compared with them
 * @param pictures for the comparison layer by layer, which may show other objects
 * @param judged the dissimilarities of the pictures
 */
record Experiment(
        boolean simulated,
        Triplets training,
        Triplets test,
        Embedding known,
        Patterns features,
        Images pictures,
        Rdm judged) {
    String observers() {
        return simulated ? "the simulated observer" : "people";
    }

    String network() {
        return simulated ? "the network" : "CLIP";
    }
}
