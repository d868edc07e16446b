package org.cog4j.models.slots;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/** A way to learn objects from single images, by redrawing each image as a few masked parts. */
public enum SlotMethod {
    /** Locatello et al. (2020). */
    SLOT_ATTENTION("Slot Attention"),
    /** Burgess et al. (2019). */
    MONET("MONet");

    private final String title;

    SlotMethod(String title) {
        this.title = title;
    }

    /** Returns the name as its paper writes it. */
    public String title() {
        return title;
    }

    Decomposer build(int side, int slots, Seed seed) {
        if (side < 16 || side > 128 || side % 8 != 0) {
            throw new InvalidInputException("the image size must be a multiple of 8 from 16 to 128, not " + side);
        }
        if (slots < 2 || slots > 16) {
            throw new InvalidInputException("there can be 2 to 16 slots, not " + slots);
        }
        return this == MONET ? new Monet(side, slots, seed) : new SlotAttention(side, slots, seed);
    }
}
