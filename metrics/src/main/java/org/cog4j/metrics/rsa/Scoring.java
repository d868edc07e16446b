package org.cog4j.metrics.rsa;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.cog4j.metrics.rsa.Scores.Bounds;
import org.cog4j.metrics.rsa.Split.Fold;
import org.jspecify.annotations.Nullable;

/** Scores all models and the ceiling, on the data or on a sample from them, with or without folds. */
final class Scoring {
    final Subjects data;
    final RetainedPairs pairs;
    final List<RdmModel> models;
    final @Nullable CrossValidation plan;
    private final IntFunction<PreparedModel> prepared;

    /** Unless they will be {@code reused}, only the models being scored are held, since there may be many large ones. */
    Scoring(Subjects data, List<RdmModel> models, @Nullable CrossValidation plan, boolean reused) {
        this.data = data;
        this.pairs = data.space.pairs.retained();
        this.models = models;
        this.plan = plan;
        IntFunction<PreparedModel> prepare = m -> new PreparedModel(models.get(m), data.space);
        PreparedModel[] kept = new PreparedModel[reused || plan != null ? models.size() : 0];
        Parallel.forEach(kept.length, m -> kept[m] = prepare.apply(m));
        this.prepared = kept.length == 0 ? prepare : m -> kept[m];
    }

    Draw whole() {
        return Draw.whole(data.copies.length, pairs.conditions());
    }

    /** Scores the data as they are, averaging over the plan's repeats if there is one. */
    Scores observed(Bounds bounds) {
        if (plan == null) {
            return score(data, bounds);
        }
        CrossValidation folds = plan;
        Scores[] repeats = new Scores[folds.repeats()];
        Parallel.forEach(repeats.length, repeat -> {
            Split split = Split.of(
                            whole(),
                            folds,
                            pairs,
                            folds.seed().derive("folds").derive(repeat).generator())
                    .orElseThrow(() -> new InvalidInputException("the data lack so many pairs that one of "
                            + folds.conditionFolds() + " folds of conditions has under " + RetainedPairs.FEWEST
                            + "; use fewer folds"));
            repeats[repeat] = score(whole(), split, bounds);
        });
        return Scores.mean(Arrays.asList(repeats));
    }

    /** Returns a model's weights when it is fitted to all the data. */
    double[] weights(int model) {
        return plan == null
                ? new double[] {1}
                : Fitter.of(prepared.apply(model), data).apply(data.copies);
    }

    /** Scores fixed models and the ceiling's lower bound on a bootstrap sample. */
    Scores score(PairSample sample, int[] subjects) {
        List<RdmVector> whole = IntStream.range(0, models.size())
                .mapToObj(m -> prepared.apply(m).component(0, data.space))
                .toList();
        return CosineSample.score(whole, data, sample, subjects)
                .orElseGet(() -> score(data.on(sample, subjects), Bounds.LOWER));
    }

    /** Scores fixed models. */
    Scores score(Subjects sample, Bounds bounds) {
        Scores scores = new Scores(models.size(), data.copies.length);
        Parallel.forEach(
                models.size(),
                m -> scores.add(m, sample.scores(prepared.apply(m).component(0, sample.space))));
        addCeiling(sample, bounds, scores);
        return scores;
    }

    private static void addCeiling(Subjects sample, Bounds bounds, Scores scores) {
        if (bounds != Bounds.NONE && sample.present.length > 1) {
            scores.add(scores.lower(), sample.againstOthers());
            if (bounds == Bounds.BOTH) {
                scores.add(scores.upper(), sample.againstAll());
            }
        }
    }

    /** Scores each subject where it is held out, averaging over the folds of conditions. */
    Scores score(Draw draw, Split split, Bounds bounds) {
        return Scores.mean(split.conditions().stream()
                .map(conditions -> score(draw, conditions, split.subjects(), bounds))
                .toList());
    }

    private Scores score(Draw draw, Fold conditions, List<Fold> subjectFolds, Bounds bounds) {
        Scores scores = new Scores(models.size(), data.copies.length);
        Subjects test = data.on(new PairSample(pairs, conditions.test()), draw.subjects());
        boolean fits = IntStream.range(0, models.size()).anyMatch(this::isFitted);
        Subjects training = fits ? data.on(new PairSample(pairs, conditions.training()), draw.subjects()) : test;
        for (int m = 0; m < models.size(); m++) {
            PreparedModel model = prepared.apply(m);
            if (!isFitted(m)) {
                scores.add(m, test.scores(model.component(0, test.space)));
                continue;
            }
            Function<int[], double[]> fitter = Fitter.of(model, training);
            for (Fold subjects : subjectFolds) {
                RdmVector prediction = model.predict(fitter.apply(subjects.training()), test.space);
                scores.add(m, test.scores(prediction, subjects.test()));
            }
        }
        if (subjectFolds.size() == 1) {
            addCeiling(test, bounds, scores);
        } else if (bounds != Bounds.NONE) {
            for (Fold subjects : subjectFolds) {
                RdmVector pool = test.space.vector(test.pool(subjects.training()));
                scores.add(scores.lower(), test.scores(pool, subjects.test()));
            }
            if (bounds == Bounds.BOTH) {
                double[] everyone = test.space.pairs.pick(data.pool(data.copies));
                scores.add(scores.upper(), test.scores(test.space.vector(everyone)));
            }
        }
        return scores;
    }

    private boolean isFitted(int model) {
        return models.get(model).kind() != RdmModel.Kind.FIXED;
    }
}
