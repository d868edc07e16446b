package org.cog4j.spark;

import java.io.Serializable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * A value that each executor makes once for all its tasks. It lives in an empty broadcast variable, of which Spark keeps
 * one copy on each executor until the driver no longer refers to it.
 */
final class PerExecutor<T> implements Serializable {
    private final Recipe<T> recipe;
    private final Broadcast<Slot<T>> slot;

    PerExecutor(SparkSession spark, Recipe<T> recipe) {
        this.recipe = recipe;
        slot = JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(new Slot<>());
    }

    T get() {
        return slot.value().fill(recipe);
    }

    private static final class Slot<T> implements Serializable {
        private transient @Nullable T value;

        synchronized T fill(Recipe<T> recipe) {
            if (value == null) {
                value = recipe.make();
            }
            return value;
        }
    }
}
