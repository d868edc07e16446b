package org.cog4j.core.backend;

/**
 * One step of Adam, with the bias corrections already folded into {@code stepSize} and {@code epsilon}.
 *
 * <pre>
 * m ← m + meanRate · (g − m)
 * v ← v + squareRate · (g² − v)
 * w ← shrink · w − stepSize · m / (√v + epsilon)
 * </pre>
 */
public record AdamStep(float meanRate, float squareRate, float stepSize, float epsilon, float shrink) {}
