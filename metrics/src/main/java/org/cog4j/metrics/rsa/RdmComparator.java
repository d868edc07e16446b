package org.cog4j.metrics.rsa;

import java.util.Locale;

/**
 * How alike two RDMs are over their m retained pairs, from −1 to 1, as in rsatoolbox. Only exactly equal values tie,
 * and tied values share the mean of their ranks. A constant RDM scores 0; under {@link #COSINE}, only one of zeros.
 */
public enum RdmComparator {
    /** The cosine of the angle between the RDMs, uncentred. Costs m. */
    COSINE,
    /** Pearson's correlation. Costs m. */
    CORR,
    /** Pearson's correlation of the ranks. It favours models that predict ties. Costs m. */
    SPEARMAN,
    /**
     * Spearman's correlation expected when ties are broken at random: 12·Σ(products of centred ranks)/(m³ − m). It does
     * not favour ties. Costs m.
     */
    RHO_A,
    /** Kendall's τa: (concordant − discordant)/(m(m − 1)/2), where a tie is neither. Costs m·log m. */
    TAU_A;

    /** Returns the name that the command and rsatoolbox use, such as {@code rho-a}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
