package org.cog4j.metrics.rsa;

/** What a bootstrap draws anew, and so what its standard errors generalise to. */
public enum Resampling {
    /** Other subjects, seeing these conditions. */
    SUBJECTS,
    /** These subjects, seeing other conditions. */
    CONDITIONS,
    /** Other subjects, seeing other conditions. It errs on the side of caution. */
    BOTH,
    /**
     * As {@link #BOTH}, less the variance that drawing both counts more than once, which is estimated by also drawing
     * each alone. It takes three times the work, and gives tests more power.
     */
    DUAL
}
