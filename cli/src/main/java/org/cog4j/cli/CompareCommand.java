package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.work.Progress;
import org.cog4j.metrics.rsa.CrossValidation;
import org.cog4j.metrics.rsa.Evaluation;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.rsa.RdmModel;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = "Score each layer of pretrained networks against people's RDMs, and write a report.",
        footer = "  cog4j compare --images stimuli --model timm/resnet18.a1_in1k --data people.mat --out layers")
final class CompareCommand extends Subcommand {
    @Option(names = "--images", required = true, paramLabel = "DIR", description = "A folder of JPEG and PNG files.")
    Path folder;

    @Option(names = "--model", required = true, arity = "1..*", paramLabel = "NAME", description = Networks.HELP)
    List<String> modelNames;

    @Option(
            names = "--layer",
            arity = "1..*",
            paramLabel = "L",
            description = "The layers to score. Default: the end of the stem and of each stage, global_pool and fc.")
    List<String> layers = new ArrayList<>();

    @Mixin
    EvaluationOptions options;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Write report.html, its tables and figures/ here.")
    Path out;

    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        ResultFolder results = reportFolder(out);
        Evaluator evaluator = options.evaluator(progress);
        CrossValidation folds = options.folds();
        Images images = Images.read(folder);
        Rdms data = options.readData();
        // Checked before any network runs, and here, where a mismatch can name the files.
        data.labels().match(images.labels(), EvaluationOptions.list(options.data), folder.toString());
        Backend backend = option.backend();
        List<RdmModel> networks = networks(images, backend, progress);
        Evaluation evaluation = evaluator.evaluate(
                networks.stream()
                        .flatMap(network -> network.components().stream())
                        .toList(),
                data);
        Output output = EvaluationOutput.of(evaluation);
        Report page = Report.of(evaluation, images);
        if (networks.stream().anyMatch(network -> network.components().size() > 1)) {
            try {
                Evaluation best = evaluator.withCrossValidation(folds).evaluateModels(networks, data);
                EvaluationOutput.withBestLayers(output, best);
                page = Report.of(evaluation, best, images);
            } catch (InvalidInputException e) {
                if (options.choseFolds()) {
                    throw e;
                }
                // The layers' own scores stand, even where the data are too few for folds.
                String note = "The best layer was not cross-validated: " + e.getMessage() + ".";
                output.field("bestLayersOmitted", note).line(note);
                page = page.withNotice(note);
            }
        }
        Path report = options.withData(page)
                .withFact(
                        "Images", images.size() + " in " + folder + ", each resized whole to the network's input size")
                .withFact(
                        "Networks",
                        String.join(", ", modelNames) + ", run in float32 on the " + backend.name() + " backend")
                .withFact("Model RDMs", "1 − Pearson's r between two images' activations, over all units of a layer")
                .writeFolder(results);
        return EvaluationOutput.withReport(output, report);
    }

    /** Loads all networks first, so that a wrong name fails early, and lets go of each when it has run. */
    private List<RdmModel> networks(Images images, Backend backend, Progress progress) {
        Queue<VisionModel> models = new ArrayDeque<>();
        modelNames.stream().distinct().forEach(name -> models.add(Networks.load(name, backend, progress)));
        List<RdmModel> networks = new ArrayList<>();
        while (!models.isEmpty()) {
            VisionModel model = models.remove();
            List<String> chosen = layers.isEmpty()
                    ? model.mainLayers()
                    : layers.stream().distinct().toList();
            networks.add(RdmModel.selected(model.name(), model.rdms(images, chosen, RdmEstimator.correlation())));
        }
        return networks;
    }
}
