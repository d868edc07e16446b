package org.cog4j.core.scene;

/**
 * A choice of the more familiar of two items.
 *
 * @param test the kind of trial, such as "Embedded pair", over which results are averaged
 */
public record TestTrial(String name, String test, Arrangement target, Arrangement foil) {}
