package org.cog4j.examples.study.chunks;

import java.util.List;
import org.cog4j.stimuli.chunk.PublishedDesign;

/** What is reported of people. */
final class Published {
    /** The mean of the 20 participants' scores in Lengyel and others' public data, after visual exposure. */
    static final double LENGYEL_ACCURACY = 0.767;

    /** A smaller log ratio than this counts as no preference. */
    static final double INDIFFERENCE = 0.5;

    /** What a test asks. People are at chance on parts, and prefer the target in all others. */
    enum Kind {
        WHOLE,
        PART,
        OTHER
    }

    record Test(PublishedDesign design, String name, Kind kind) {
        String people() {
            return kind == Kind.PART ? "at chance" : "prefer it";
        }

        boolean agreesWith(double logRatio) {
            return kind == Kind.PART ? Math.abs(logRatio) < INDIFFERENCE : logRatio >= INDIFFERENCE;
        }
    }

    static final Test FREQUENT_SHAPE = new Test(PublishedDesign.FREQUENCY_BALANCED, "Frequent shape", Kind.OTHER);
    static final Test RARE_PAIR = new Test(PublishedDesign.FREQUENCY_BALANCED, "Rare pair", Kind.WHOLE);
    static final Test BASE_PAIR = new Test(PublishedDesign.BASE, "Base pair", Kind.WHOLE);
    static final Test PAIR_IN_TRIPLET = new Test(PublishedDesign.TRIPLETS, "Pair in triplet", Kind.PART);
    static final Test TRUE_VS_FALSE = new Test(PublishedDesign.MATCHED, "True vs false", Kind.OTHER);

    static final List<Test> TESTS = List.of(
            BASE_PAIR,
            RARE_PAIR,
            FREQUENT_SHAPE,
            new Test(PublishedDesign.TRIPLETS, "Triplet", Kind.WHOLE),
            PAIR_IN_TRIPLET,
            new Test(PublishedDesign.QUADRUPLES, "Quadruple", Kind.WHOLE),
            new Test(PublishedDesign.QUADRUPLES, "Free pair", Kind.WHOLE),
            new Test(PublishedDesign.QUADRUPLES, "Pair in quadruple", Kind.PART),
            new Test(PublishedDesign.QUADRUPLES, "Triplet in quadruple", Kind.PART),
            new Test(PublishedDesign.MATCHED, "True vs mixed", Kind.WHOLE),
            new Test(PublishedDesign.MATCHED, "False vs mixed", Kind.PART),
            TRUE_VS_FALSE,
            new Test(PublishedDesign.LENGYEL_2019, "Pair", Kind.OTHER));

    private Published() {}

    static List<Test> testsOf(PublishedDesign design) {
        return TESTS.stream().filter(test -> test.design == design).toList();
    }

    static String title(PublishedDesign design) {
        return switch (design) {
            case BASE -> "Base pairs";
            case FREQUENCY_BALANCED -> "Frequency-balanced";
            case TRIPLETS -> "Triplets";
            case QUADRUPLES -> "Quadruples";
            case MATCHED -> "Matched";
            case LENGYEL_2019 -> "Lengyel 2019";
        };
    }
}
