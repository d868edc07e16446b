package org.cog4j.stimuli.face;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.morphable.Face;
import org.jspecify.annotations.Nullable;

/** All the causes of one picture of a face, which a {@link Photographer} draws. Immutable. */
public final class Portrait {
    private final Face face;
    private final View view;
    private final Look look;
    private final double relief;
    private final boolean ears;
    private final @Nullable Seed variation;

    private Portrait(Face face, View view, Look look, double relief, boolean ears, @Nullable Seed variation) {
        this.face = face;
        this.view = view;
        this.look = look;
        this.relief = relief;
        this.ears = ears;
        this.variation = variation;
    }

    /** Returns a textured head of normal depth, with its ears and neck. */
    public static Portrait of(Face face, View view) {
        return new Portrait(face, view, Look.TEXTURED, 1, true, null);
    }

    public Portrait withFace(Face face) {
        return new Portrait(face, view, look, relief, ears, variation);
    }

    public Portrait withView(View view) {
        return new Portrait(face, view, look, relief, ears, variation);
    }

    public Portrait withLook(Look look) {
        return new Portrait(face, view, look, relief, ears, variation);
    }

    /** Multiplies the head's depth: 1 is normal, 0 flat and −1 hollow. Flat and hollow faces suit near-frontal views. */
    public Portrait withRelief(double relief) {
        if (!(Math.abs(relief) <= 2)) {
            throw new InvalidInputException("the relief must be between -2 and 2, not " + relief);
        }
        return new Portrait(face, view, look, relief, ears, variation);
    }

    /** Shows the face alone, as a mask without ears or neck. */
    public Portrait withoutEars() {
        return new Portrait(face, view, look, relief, false, variation);
    }

    /**
     * Varies what differs between face models and between renderers: where the head is cut off, small warps, the camera's
     * distance and framing, the strength and colour of the light, gloss, contrast and sharpness.
     */
    public Portrait withVariation(Seed seed) {
        return new Portrait(face, view, look, relief, ears, seed);
    }

    public Face face() {
        return face;
    }

    public View view() {
        return view;
    }

    public Look look() {
        return look;
    }

    public double relief() {
        return relief;
    }

    public boolean hasEars() {
        return ears;
    }

    Variation variation(String purpose) {
        return new Variation(
                variation == null ? null : variation.derive(purpose).generator());
    }
}
