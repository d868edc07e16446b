package org.cog4j.models.chunk;

import java.util.Arrays;
import org.cog4j.core.matrix.Vectors;

/**
 * How active chunks bring about shapes and place them. With k of its chunks active, shape j is present with probability
 * σ(b(j) + w·k). Gains are log ratios to the case of no active chunk. Immutable.
 */
final class ChunkModel {
    /** s₀, in cells. */
    static final double LOOSE_DEVIATION = 2;

    final double[] biases;
    final double weight;
    /** 1 / s₀²: the precision of a shape that no chunk places. */
    final double loosePrecision;
    /** L = 1 / s₀² + 1 / s²: that of a shape given its chunks, however many they are. */
    final double precision;
    /** 1 / (s²·L): the share of a shape's position that follows its chunks. */
    final double pull;
    /** The standard deviation of a chunk's own position. */
    final double chunkDeviation;

    /** By shape and number of active chunks. The gain of a present shape includes its density's normaliser. */
    final double[][] presentGain;

    final double[][] absentGain;
    /** The least that a chunk's unknown position costs, by the number of present shapes that it alone places. */
    final double[] leastLogDeterminant = new double[Long.SIZE + 1];

    ChunkModel(double[] biases, double weight, double shapeDeviation, double looseDeviation, double chunkDeviation) {
        this.biases = biases;
        this.weight = weight;
        this.chunkDeviation = chunkDeviation;
        loosePrecision = 1 / (looseDeviation * looseDeviation);
        precision = loosePrecision + 1 / (shapeDeviation * shapeDeviation);
        pull = 1 - loosePrecision / precision;
        Arrays.setAll(leastLogDeterminant, own -> Math.log1p(own * precision * Math.pow(pull * chunkDeviation, 2)));
        presentGain = new double[biases.length][Long.SIZE + 1];
        absentGain = new double[biases.length][Long.SIZE + 1];
        for (int j = 0; j < biases.length; j++) {
            for (int k = 1; k <= Long.SIZE; k++) {
                double field = biases[j] + weight * k;
                presentGain[j][k] =
                        Logs.ofSigmoid(field) - Logs.ofSigmoid(biases[j]) + Math.log(precision / loosePrecision);
                absentGain[j][k] = Logs.ofSigmoid(-field) - Logs.ofSigmoid(-biases[j]);
            }
        }
    }

    /** Returns a scene's log probability if no chunk is active. */
    double baseline(long present, double[] positions) {
        double sum = Logs.ofNormal(
                Vectors.dot(positions, positions), 2 * Long.bitCount(present), 1 / Math.sqrt(loosePrecision));
        for (int j = 0; j < biases.length; j++) {
            sum += Logs.ofSigmoid((present >>> j & 1) == 1 ? biases[j] : -biases[j]);
        }
        return sum;
    }
}
