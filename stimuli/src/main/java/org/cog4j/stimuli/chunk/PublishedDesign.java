package org.cog4j.stimuli.chunk;

/** The experiments of the literature, each with twelve shapes. All but Lengyel's are reconstructed from summaries. */
public enum PublishedDesign {
    /** Fiser and Aslin 2001: six pairs, of which a horizontal, a vertical and a diagonal one make each of 144 scenes. */
    BASE,
    /** Fiser and Aslin 2001: as the base, but a pair that spans two frequent chunks is as frequent as a rare true pair. */
    FREQUENCY_BALANCED,
    /** Fiser and Aslin 2005: four L-shaped triplets, two in each of 120 scenes. */
    TRIPLETS,
    /** Fiser and Aslin 2005: two blocks of four and two pairs, one of each in each of 120 scenes. */
    QUADRUPLES,
    /** Orbán and others 2008: true and false triplets whose shapes and pairs are equally frequent, in 144 scenes. */
    MATCHED,
    /** Lengyel and others 2019: three horizontal and three vertical pairs, three in each of 444 scenes. */
    LENGYEL_2019
}
