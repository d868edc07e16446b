package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.Locale;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;

/**
 * How alike two RDMs are over their m retained pairs, from −1 to 1, as in rsatoolbox. Only exactly equal values tie,
 * and tied values share the mean of their ranks. A constant RDM scores 0; under the cosines and {@link #BURES},
 * only one of zeros.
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
    TAU_A,
    /** Kendall's τb, whose denominator leaves out each RDM's ties. It favours models that predict ties. Costs m·log m. */
    TAU_B,
    /**
     * The cosine under the inner product xᵀV⁻¹y, which discounts the errors that pairs with a common condition share.
     * V is CΣCᵀ squared element by element, for the pairs' contrasts C and the {@linkplain
     * Evaluator#withConditionCovariance conditions' covariance} Σ. Costs m, or K³ for K conditions with a Σ.
     */
    COSINE_COV,
    /** As {@link #COSINE_COV}, after subtracting each RDM's mean. */
    CORR_COV,
    /**
     * tr √(√A·B·√A) / √(tr A · tr B), where A and B are the model's and the data's −D/2, doubly centred. Negative
     * eigenvalues are left out of the roots, so RDMs that are not squared Euclidean distances can score above 1. A
     * missing pair has a zero in both matrices. Costs K³ for K conditions.
     */
    BURES;

    /** Scores one model against one RDM, by the rules of {@link Evaluator}. */
    public double compare(Rdm model, Rdm data) {
        return Evaluator.of(this).evaluate(List.of(model), Rdms.of(data)).best().score();
    }

    /** Tells whether unrelated RDMs score 0 on average. */
    boolean isCentred() {
        return this != COSINE && this != COSINE_COV && this != BURES;
    }

    boolean isWhitened() {
        return this == COSINE_COV || this == CORR_COV;
    }

    /** Returns the nearest comparator under which the best mixture of RDMs is a least-squares fit. */
    RdmComparator linear() {
        return switch (this) {
            case COSINE, CORR, COSINE_COV, CORR_COV -> this;
            case SPEARMAN, RHO_A, TAU_A, TAU_B -> CORR;
            case BURES -> COSINE_COV;
        };
    }

    /** Returns the name that the command uses, such as {@code rho-a}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
