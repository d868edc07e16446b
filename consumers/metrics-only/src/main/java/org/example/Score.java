package org.example;

import java.nio.file.Path;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;

/** Scores features that were made elsewhere. Arguments: a file of features, a file of RDMs. */
public class Score {
    public static void main(String[] args) {
        Rdm model = RdmEstimator.correlation().estimate(Patterns.read(Path.of(args[0])));
        Evaluation result = Evaluator.of(RdmComparator.RHO_A)
                .withBootstrap(1000, Seed.of(1))
                .evaluate(Rdms.of(model), Rdms.read(Path.of(args[1])));
        System.out.println("Best: " + result.best());
    }
}
