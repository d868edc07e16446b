package org.cog4j.spark;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.cog4j.core.io.InvalidInputException;

/** Runs jobs so that bad input fails as it does in one process. */
final class Jobs {
    private Jobs() {}

    static <T> List<T> collect(JavaRDD<T> results) {
        try {
            return List.copyOf(results.collect());
        } catch (Exception e) { // Scala throws the checked SparkException without declaring it.
            if (e.getCause() instanceof InvalidInputException cause) {
                throw new InvalidInputException(String.valueOf(cause.getMessage()), e);
            }
            throw e;
        }
    }
}
