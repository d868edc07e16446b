package org.cog4j.spark;

import java.io.Serializable;

/**
 * Makes a value, such as a model, on the machine that needs it. Only the lambda travels, so it may capture strings and
 * numbers, but no {@code Path} or value of cog4j. It must give the same on every machine.
 */
@FunctionalInterface
public interface Recipe<T> extends Serializable {
    T make();
}
