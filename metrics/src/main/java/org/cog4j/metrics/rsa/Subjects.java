package org.cog4j.metrics.rsa;

import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.work.Parallel;

/** The data in one space. Arrays have a place for every subject, which stays empty for one who was not drawn. */
final class Subjects {
    final RdmSpace space;
    final int[] copies;
    final int[] present;
    private final RdmVector[] vectors;

    Subjects(RdmSpace space, RdmVector[] vectors, int[] copies) {
        this.space = space;
        this.vectors = vectors;
        this.copies = copies;
        this.present = Draw.present(copies);
    }

    RdmVector vector(int subject) {
        return vectors[subject];
    }

    /** Returns a sample from these, which must be the whole data. */
    Subjects on(PairSample pairs, int[] drawn) {
        Subjects sample = new Subjects(space.on(pairs), new RdmVector[vectors.length], drawn);
        for (int s : sample.present) {
            sample.vectors[s] = sample.space.restrict(vectors[s]);
        }
        return sample;
    }

    /** Returns these subjects as the targets of a least-squares fit. */
    Subjects linear() {
        if (space.comparator.linear() == space.comparator) {
            return this;
        }
        Subjects linear = new Subjects(space.linear(), new RdmVector[vectors.length], copies);
        for (int s : present) {
            linear.vectors[s] = linear.space.vector(vectors[s].standard().clone());
        }
        return linear;
    }

    double[] scores(RdmVector model) {
        return scores(model, copies);
    }

    /** Scores only the subjects who have copies in {@code chosen}. */
    double[] scores(RdmVector model, int[] chosen) {
        double[] scores = new double[vectors.length];
        Parallel.forEach(scores.length, s -> scores[s] = chosen[s] == 0 ? 0 : model.similarity(vectors[s]));
        return scores;
    }

    /** Returns the sum of some subjects in their standard form: the RDM that is most like them all. */
    double[] pool(int[] chosen) {
        double[] sum = new double[space.pairs.size()];
        for (int s : present) {
            if (chosen[s] > 0) {
                Vectors.addScaled(vectors[s].standard(), chosen[s] * vectors[s].poolWeight(), sum);
            }
        }
        return sum;
    }

    /** Scores each subject against the pool of the others, which holds no copy of that subject. */
    double[] againstOthers() {
        double[] pool = pool(copies);
        double[] scores = new double[vectors.length];
        Parallel.forEach(present.length, i -> {
            int s = present[i];
            double[] others = pool.clone();
            Vectors.addScaled(vectors[s].standard(), -copies[s] * vectors[s].poolWeight(), others);
            scores[s] = space.vector(others).similarity(vectors[s]);
        });
        return scores;
    }

    double[] againstAll() {
        return scores(space.vector(pool(copies)));
    }
}
