package org.cog4j.core.format.internal;

import org.cog4j.core.io.InvalidInputException;

/** Counts the memory that a file asks for before it is taken, so that false sizes and bombs are refused at once. */
final class MemoryBudget {
    /** What the JVM spends on a row, string or cell beside its content. */
    static final int OBJECT_BYTES = 48;

    private static final double ALWAYS_ALLOWED = 1 << 30;
    private static final int MAX_EXPANSION = 100;

    private final long fileBytes;
    private double spent;

    MemoryBudget(long fileBytes) {
        this.fileBytes = fileBytes;
    }

    /** Returns a budget for the same file with nothing spent. */
    MemoryBudget fresh() {
        return new MemoryBudget(fileBytes);
    }

    /** The amount is a double, so that a product of claimed sizes cannot overflow. */
    void spend(double bytes) {
        spent += Math.abs(bytes);
        if (spent > Math.max(ALWAYS_ALLOWED, (double) MAX_EXPANSION * fileBytes)) {
            throw new InvalidInputException("its " + fileBytes + " bytes claim to unpack to " + megabytes(spent)
                    + ", which is over 1 GB and over " + MAX_EXPANSION
                    + " times as much; if it is not damaged, save it without compression");
        }
        if (spent > Runtime.getRuntime().maxMemory()) {
            throw new InvalidInputException("it needs " + megabytes(spent) + ": " + heapTooSmall());
        }
    }

    static String heapTooSmall() {
        return "it does not fit in the "
                + megabytes((double) Runtime.getRuntime().maxMemory()) + " that Java may use; allow more with -Xmx";
    }

    private static String megabytes(double bytes) {
        return (long) (bytes / (1 << 20)) + " MB";
    }
}
