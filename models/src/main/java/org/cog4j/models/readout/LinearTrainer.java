package org.cog4j.models.readout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Regression;

/** Fits a readout by a {@link Regression}, which states the objective and the cost. Immutable. */
public final class LinearTrainer implements ReadoutTrainer {
    static final String LOGISTIC = "logistic";

    private final String method;
    private final Regression regression;
    private final Seed seed;

    LinearTrainer(String method, Regression regression, Seed seed) {
        this.method = method;
        this.regression = regression;
        this.seed = seed;
    }

    /** Fixes λ in <i>mean loss + λ·|w|² / 2</i> instead of choosing it. */
    public LinearTrainer withPenalty(double penalty) {
        return new LinearTrainer(method, regression.withPenalty(penalty), seed);
    }

    /** Scales all features alike, as {@link Regression#withCommonScale} does. */
    public LinearTrainer withCommonScale() {
        return new LinearTrainer(method, regression.withCommonScale(), seed);
    }

    @Override
    public LinearTrainer withSeed(Seed seed) {
        return new LinearTrainer(method, regression, seed);
    }

    @Override
    public Readout fit(Patterns features, Targets targets) {
        if (method.equals(LOGISTIC) == targets.classes().isEmpty()) {
            throw new InvalidInputException("a " + method + " readout cannot learn "
                    + (method.equals(LOGISTIC)
                            ? "numbers; give it classes or probabilities"
                            : "classes; give it numbers"));
        }
        Patterns values = targets.lessonFor(features);
        Regression.Fit fit = regression.withSeed(seed).fit(features, values);
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("method", method);
        settings.put("seed", Long.toString(seed.value()));
        settings.put("penalty", fit.penalties().stream().map(Readout::format).collect(Collectors.joining(" ")));
        return new Readout(List.of(fit.model()), targets.classes(), targets.outputNames(), settings);
    }
}
