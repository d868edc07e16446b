package org.cog4j.examples.study.dimensions;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.random.Seed;
import org.cog4j.examples.study.StudyResult;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Report;

/** The odd-one-out study, from choices to the report. */
public final class DimensionStudy {
    /** A tenth of the work and the download of the paper's VGG-16. */
    public static final String NETWORK = "timm/resnet18.a1_in1k";

    private DimensionStudy() {}

    /**
     * Runs the study and fills the run's folder.
     *
     * @param data a folder that holds {@code things} and {@code objects92}. Without it the observer is simulated.
     */
    public static StudyResult run(StudyRun run, VisionModel network, Optional<Path> data) {
        return run(run, Effort.of(run.scale()), network, data);
    }

    static StudyResult run(StudyRun run, Effort effort, VisionModel pretrained, Optional<Path> data) {
        VisionModel network = pretrained.withProgress(run.progress());
        Experiment experiment = data.map(Things::read)
                .orElseGet(
                        () -> Toys.of(effort.toys(), run.seed().derive("toys")).experiment(network, run.seed()));
        Seed mark = Seed.of(0).derive(network.name()).derive(experiment.observers());
        Fits fits = new Fits(run, effort, Long.toHexString(mark.value()));

        Layers layers = Layers.of(experiment, network, fits);
        layers.write(run);
        Findings findings = Findings.of(experiment, fits);
        findings.write(run);

        DimensionReport told = new DimensionReport(findings, effort, run.scale());
        Report report = layers.addTo(told.report()).withFact("Network", network.name());
        if (experiment.simulated()) {
            report = new Probes(findings, network.withGrid(1), layers.middle().name(), effort, run).addTo(report);
        }
        Map<String, Double> figures = findings.figures();
        figures.put("last_layer_r", layers.last().r());
        return run.finish(told.finding(), figures, report);
    }
}
