package org.example;

import java.nio.file.Path;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Report;

/** Scores a network's layers against people. Arguments: a folder of images, the network, a file of RDMs. */
public class Compare {
    public static void main(String[] args) {
        Images images = Images.read(Path.of(args[0]));
        VisionModel network = VisionModel.named(args[1], Progress.NONE);
        Evaluation result = Evaluator.of(RdmComparator.RHO_A)
                .withBootstrap(1000, Seed.of(1))
                .evaluate(network.rdms(images), Rdms.read(Path.of(args[2])));
        Report.of(result).write(Path.of("report.html"));
        System.out.println("Best: " + result.best());
    }
}
