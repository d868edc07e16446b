package org.cog4j.metrics.rsa;

/** What a bootstrap draws anew, and so what its standard errors generalise to. */
public enum Resampling {
    /** Other subjects, seeing these conditions. */
    SUBJECTS,
    /** These subjects, seeing other conditions. */
    CONDITIONS,
    /** Other subjects, seeing other conditions. It errs on the side of caution. */
    BOTH
}
