package org.cog4j.models.embedding;

import java.util.Arrays;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.work.Parallel;

/** Describes an object by how near its features lie to those of each landmark: exp(−decay · Euclidean distance). */
record Kernel(FloatArray landmarks, double decay) {
    /** Returns a row of nearnesses for each row of features. */
    double[][] apply(double[][] features) {
        double[][] marks = FloatTables.rowsOf(landmarks);
        double[] squares = Arrays.stream(marks)
                .mapToDouble(mark -> Vectors.dot(mark, mark))
                .toArray();
        double[][] table = Matrices.multiplyByTranspose(features, marks);
        Parallel.forEach(table.length, i -> {
            double square = Vectors.dot(features[i], features[i]);
            double[] row = table[i];
            Arrays.setAll(row, j -> Math.exp(-decay * Math.sqrt(Math.max(0, square + squares[j] - 2 * row[j]))));
        });
        return table;
    }
}
