package org.cog4j.core.internal.cpu;

/** One {@link Transform} spelt out along one axis, which is several times quicker than following its matrix. */
interface Butterfly {
    /** Maps runs of {@code length} values, a step apart, to such runs. The length is a whole number of vectors. */
    void apply(float[] in, int from, int inStep, float[] out, int to, int outStep, int length);
}
