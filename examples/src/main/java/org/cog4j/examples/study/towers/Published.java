package org.cog4j.examples.study.towers;

import org.cog4j.report.Series;

/** An accuracy that the paper gives in its text, for towers of 2 blocks and of 6. */
record Published(String name, double ofTwo, double ofSix) {
    static final String PAPER = "Conwell, Doshi and Alvarez (2019)";

    static final Published PEOPLE = new Published("People", 0.94, 0.798);
    static final Published RESNET = new Published("ResNet-18", 0.923, 0.786);

    // The paper gives these two as ranges "across the tower sizes". We take the higher end to be the smaller towers'.
    static final Published HURRIED_PEOPLE = new Published("People at 250 ms", 0.77, 0.66);
    static final Published IDEAL_OBSERVER = new Published("Ideal observer", 0.78, 0.62);

    /** Changes in accuracy with each block. */
    static final double PEOPLE_SLOPE = -0.023;

    static final double RESNET_SLOPE = -0.038;

    /** Leave-one-out agreement with people. */
    static final double PEOPLE_AGREEMENT = 0.726;

    static final double RESNET_AGREEMENT = 0.723;

    Series series() {
        return Series.line(name + ", published", new double[] {2, 6}, new double[] {ofTwo, ofSix})
                .asHollow();
    }
}
