package org.cog4j.stimuli.tower;

/** What may differ between pictures without bearing on whether a tower falls. */
public enum Variation {
    /** The blocks' colours. Otherwise each level of a tower has its own. */
    COLOUR,
    /** Grain and cracks on the blocks. */
    TEXTURE,
    /** The direction, strength, colour and softness of the light. */
    LIGHT,
    /** The tint and the folds of the cloth on the floor and the wall. */
    BACKGROUND
}
