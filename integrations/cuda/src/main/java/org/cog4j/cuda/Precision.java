package org.cog4j.cuda;

import org.cog4j.core.io.InvalidInputException;

/** How products and convolutions multiply. Everything is stored and summed in float32. */
enum Precision {
    FLOAT32,
    /** Factors may be rounded to 11 significant bits, for the tensor cores. */
    TF32;

    static Precision named(String name) {
        for (Precision precision : values()) {
            if (precision.name().equalsIgnoreCase(name)) {
                return precision;
            }
        }
        throw new InvalidInputException("cog4j.cuda.precision must be float32 or tf32, not '" + name + "'");
    }
}
