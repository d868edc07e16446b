package org.cog4j.metrics.rsa;

import java.util.List;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.io.InvalidInputException;

/**
 * A prediction of an RDM: a fixed one, or a mixture of components that an {@link Evaluator} fits under {@link
 * CrossValidation}. Fitting maximises the training subjects' mean score. Immutable.
 *
 * <p>Under the cosines and correlations the best mixture is found exactly. Under a rank comparator its weights are
 * those that correlate best with the subjects' ranks, and under Bures those that are best under {@code cosine-cov}.
 */
public final class RdmModel {
    /** What is fitted. */
    public enum Kind {
        FIXED,
        SELECTED,
        INTERPOLATED,
        WEIGHTED
    }

    private final String name;
    private final Kind kind;
    private final List<Rdm> components;
    private final double ridge;

    private RdmModel(String name, Kind kind, List<Rdm> components, double ridge) {
        if (components.isEmpty()) {
            throw new InvalidInputException("the model '" + name + "' needs at least one RDM");
        }
        this.name = name;
        this.kind = kind;
        this.components = List.copyOf(components);
        this.ridge = ridge;
    }

    /** Predicts this RDM, and has its name. */
    public static RdmModel fixed(Rdm rdm) {
        return new RdmModel(rdm.name(), Kind.FIXED, List.of(rdm), 0);
    }

    /** Predicts the best of the candidates, such as a network's layers. A tie goes to the first. */
    public static RdmModel selected(String name, List<Rdm> candidates) {
        return new RdmModel(name, Kind.SELECTED, candidates, 0);
    }

    /** Predicts the best point on the line from one RDM to the next. The two weights sum to 1. */
    public static RdmModel interpolated(String name, List<Rdm> sequence) {
        return new RdmModel(name, Kind.INTERPOLATED, sequence, 0);
    }

    /**
     * Predicts the best sum of the components with weights of at least zero, whose squares sum to 1. If no component is
     * positively related to the training data, all weights are zero, and so is the score.
     */
    public static RdmModel weighted(String name, List<Rdm> components) {
        return weighted(name, components, 0);
    }

    /** As {@link #weighted(String, List)}, adding {@code ridge} times the sum of squared weights to the squared error. */
    public static RdmModel weighted(String name, List<Rdm> components, double ridge) {
        if (!(ridge >= 0 && Double.isFinite(ridge))) {
            throw new InvalidInputException("the ridge of '" + name + "' must be at least 0, not " + ridge);
        }
        return new RdmModel(name, Kind.WEIGHTED, components, ridge);
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public List<Rdm> components() {
        return components;
    }

    double ridge() {
        return ridge;
    }

    RdmModel withComponents(List<Rdm> others) {
        return new RdmModel(name, kind, others, ridge);
    }

    /** Returns the weighted sum of the components. */
    Rdm predict(double[] weights) {
        if (kind == Kind.FIXED) {
            return components.get(0);
        }
        double[] sum = new double[components.get(0).pairs()];
        for (int c = 0; c < weights.length; c++) {
            for (int pair = 0; pair < sum.length && weights[c] != 0; pair++) {
                sum[pair] += weights[c] * components.get(c).pair(pair);
            }
        }
        return Rdm.of(name, components.get(0).labels(), sum);
    }

    @Override
    public String toString() {
        return name + " (" + kind + ", " + components.size() + " RDMs)";
    }
}
