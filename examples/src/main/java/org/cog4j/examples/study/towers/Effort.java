package org.cog4j.examples.study.towers;

import org.cog4j.examples.study.Scale;

/**
 * The numbers of towers in a run.
 *
 * @param training of each size, for the readouts
 * @param validation of each size, to choose among ResNet's readouts
 * @param test of each size, for every reported accuracy
 * @param autoencoder of all sizes, which it sees {@code autoencoderEpochs} times
 * @param snapshots for fine-tuning, each seen once
 */
record Effort(int training, int validation, int test, int autoencoder, int autoencoderEpochs, int snapshots) {
    static Effort of(Scale scale) {
        return switch (scale) {
            case QUICK -> new Effort(400, 100, 200, 5_000, 3, 3_000);
            case STANDARD -> new Effort(8_000, 1_000, 2_000, 50_000, 3, 120_000);
            case PAPER -> new Effort(25_000, 1_000, 2_000, 125_000, 4, 120_000);
        };
    }
}
