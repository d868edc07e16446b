package org.cog4j.core.format.internal;

/** IEEE 754 binary16: a sign, 5 bits of exponent and 10 of fraction. Java has its own conversion only from JDK 20. */
public final class Half {
    private Half() {}

    /** Widens a value exactly. */
    public static float toFloat(short bits) {
        int exponent = (bits >> 10) & 0x1f;
        int fraction = bits & 0x3ff;
        float magnitude = exponent == 0
                ? fraction * 0x1p-24f
                : Float.intBitsToFloat(((exponent == 0x1f ? 0xff : exponent + 127 - 15) << 23) | (fraction << 13));
        return bits < 0 ? -magnitude : magnitude;
    }
}
