package org.cog4j.core.backend;

/** Functions of two elements, a and b. */
public enum Binary {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    /** 1 where a &gt; b, else 0. */
    GREATER,
    /** a where b &gt; 0, else 0 whatever a is: the gradient of a ReLU. Neither operand is repeated. */
    GATE
}
