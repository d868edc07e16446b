package org.cog4j.metrics.rsa;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.internal.Shuffles;

/**
 * Whether folds of conditions are large enough for the models. A model of small categories is constant in a fold that has no two of a
 * kind, and scores 0 there however right it is.
 */
final class FoldContrast {
    private static final int DEALINGS = 50;
    private static final double MOST_CONSTANT = 0.05;

    private FoldContrast() {}

    static boolean suffices(List<RdmModel> models, int folds) {
        int size = models.get(0).components().get(0).size();
        UniformRandomProvider random = Seed.of(0).generator();
        List<int[]> dealt = IntStream.range(0, DEALINGS)
                .mapToObj(unused -> Shuffles.folds(size, folds, random))
                .flatMap(foldOf -> IntStream.range(0, folds)
                        .mapToObj(fold -> IntStream.range(0, size)
                                .filter(i -> foldOf[i] == fold)
                                .toArray()))
                .toList();
        int[] all = IntStream.range(0, size).toArray();
        return models.stream()
                .filter(model -> !isConstant(model, all))
                .allMatch(model ->
                        dealt.stream().filter(fold -> isConstant(model, fold)).count() <= MOST_CONSTANT * dealt.size());
    }

    private static boolean isConstant(RdmModel model, int[] conditions) {
        for (Rdm rdm : model.components()) {
            for (int i = 0; i < conditions.length; i++) {
                for (int j = 0; j < i; j++) {
                    if (rdm.get(conditions[i], conditions[j]) != rdm.get(conditions[0], conditions[1])) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
