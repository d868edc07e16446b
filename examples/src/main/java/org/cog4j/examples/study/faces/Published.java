package org.cog4j.examples.study.faces;

import java.util.List;

/** Figures of Yildirim, Belledonne, Freiwald and Tenenbaum (2020). The means were computed from the authors' data. */
final class Published {
    /** The correlation of their model with people in each matching experiment, with a weight that was not cross-validated. */
    static final List<Double> MATCHING_R = List.of(0.70, 0.64, 0.54);

    /** People's mean standardised ratings at each of the nine levels, for the controls and then the depth-scaled faces. */
    static final double[][] LIGHTING = {
        {0.91, 0.83, 0.54, 0.36, 0.12, 0.10, -0.57, -0.96, -1.31},
        {1.06, 0.84, 0.61, 0.44, 0.34, -0.79, -0.74, -0.86, -0.91}
    };

    static final double[][] DEPTH = {
        {0.25, 0.46, 0.10, 0.29, 0.00, 0.16, -0.04, -0.05, -0.07},
        {0.24, 0.28, -0.04, -0.15, -0.59, -0.21, -0.29, -0.16, -0.19}
    };

    private Published() {}
}
