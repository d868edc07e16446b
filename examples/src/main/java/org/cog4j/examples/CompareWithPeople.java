package org.cog4j.examples;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Report;

/** Scores each layer of ResNet-18 against people's judgements. Arguments: a folder of images, their RDMs, the report. */
public final class CompareWithPeople {
    private CompareWithPeople() {}

    public static void main(String[] args) {
        if (args.length != 3) {
            throw new IllegalArgumentException("give a folder of images, a file of RDMs, and a name for the report");
        }
        Images images = Images.read(Path.of(args[0]));
        Rdms people = Rdms.read(Path.of(args[1]));
        List<Rdm> layers = VisionModel.pretrained("timm/resnet18.a1_in1k").rdms(images);
        Evaluation result = Evaluator.of(RdmComparator.RHO_A).evaluate(layers, people);
        Report.of(result).write(Path.of(args[2]));
    }
}
