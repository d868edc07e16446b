package org.cog4j.models.readout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.regression.Regression;
import org.cog4j.core.work.Progress;

/** Fits a readout by a {@link Regression}, which states the objective and the cost. Immutable. */
public final class LinearTrainer implements ReadoutTrainer {
    static final String LOGISTIC = "logistic";

    private final String method;
    private final Regression regression;
    private final Seed seed;
    private final Progress progress;

    LinearTrainer(String method, Regression regression, Seed seed, Progress progress) {
        this.method = method;
        this.regression = regression;
        this.seed = seed;
        this.progress = progress;
    }

    /** Fixes λ in <i>mean loss + λ·|w|² / 2</i> instead of choosing it. */
    public LinearTrainer withPenalty(double penalty) {
        return new LinearTrainer(method, regression.withPenalty(penalty), seed, progress);
    }

    /** Scales all features alike, as {@link Regression#withCommonScale} does. */
    public LinearTrainer withCommonScale() {
        return new LinearTrainer(method, regression.withCommonScale(), seed, progress);
    }

    @Override
    public LinearTrainer withSeed(Seed seed) {
        return new LinearTrainer(method, regression, seed, progress);
    }

    /** Reports only the start and the end, because the solvers do not know their number of steps. */
    @Override
    public LinearTrainer withProgress(Progress progress) {
        return new LinearTrainer(method, regression, seed, progress);
    }

    @Override
    public Readout train(Patterns features, Targets targets) {
        if (method.equals(LOGISTIC) == targets.classes().isEmpty()) {
            throw new InvalidInputException("a " + method + " readout cannot learn "
                    + (method.equals(LOGISTIC)
                            ? "numbers; give it classes or probabilities"
                            : "classes; give it numbers"));
        }
        Patterns values = targets.lessonFor(features);
        progress.update(Readout.TRAINING, 0, 1);
        Regression.Fit fit = regression.withSeed(seed).fit(features, values);
        progress.update(Readout.TRAINING, 1, 1);
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("method", method);
        settings.put("seed", Long.toString(seed.value()));
        settings.put("penalty", fit.penalties().stream().map(Readout::format).collect(Collectors.joining(" ")));
        return new Readout(List.of(fit.model()), targets.classes(), targets.outputNames(), settings);
    }
}
