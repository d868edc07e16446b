package org.cog4j.core.backend;

/** Functions of one element. */
public enum Unary {
    EXP,
    LOG,
    SQRT,
    ABS,
    FLOOR,
    SIN,
    COS,
    TANH,
    ERF,
    /** 1 / (1 + e⁻ˣ). */
    SIGMOID,
    /** ln(1 + eˣ), without overflow. */
    SOFTPLUS,
    /** max(x, 0). NaN stays NaN. */
    RELU
}
