package org.cog4j.examples.study.faces;

import static org.cog4j.report.Numbers.count;
import static org.cog4j.report.Numbers.fixed;
import static org.cog4j.report.Numbers.percent;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.faces.Recovery.Angle;
import org.cog4j.report.Report;
import org.cog4j.report.Table;
import org.cog4j.stimuli.morphable.Face;

/** Puts the report together, and writes its first and last sections. */
record FaceReport(Findings findings, Exhibits exhibits, Effort effort, StudyRun run) {
    String finding() {
        Map<String, Double> figures = findings.figures();
        String correlations = findings.matching().stream()
                .map(test ->
                        fixed(test.r(test.eig()), 2) + " for " + test.pairs().look() + " faces")
                .collect(Collectors.joining(", and "));
        return "Trained only on its face model's own samples, the network recovers pose at r = "
                + fixed(Objects.requireNonNull(figures.get("pose_r")), 3) + " and names "
                + percent(findings.stages().identityAccuracy()) + " of new pictures of " + StageTests.PEOPLE
                + " people. Its layers " + (findings.neural().eig().isOrdered() ? "follow" : "do not follow")
                + " the order of the macaque's face patches. Its judgements of same and different correlate with "
                + (findings.hasPeople() ? "people's" : "the answer key") + " at " + correlations + ".";
    }

    Report report() {
        Report report =
                Report.titled("Seeing a face by inverting its graphics").withTopic("Efficient inverse graphics");
        if (run.scale() == Scale.QUICK) {
            report = report.withNotice(
                    "This is a preview. Stage 2 is small and was trained for under a minute, and stage 1 is the one that comes with the library.");
        }
        if (!findings.hasPeople()) {
            report = report.withNotice(
                    "The faces are the built-in ones, which nobody has judged. Matching is scored against"
                            + " the answer key, and the illusion against people's mean ratings of the paper's faces.");
        }
        report = stages(report);
        report = NeuralSection.add(report, findings, effort, run.seed().derive("bootstrap"));
        report = MatchingSection.add(report, findings, exhibits);
        report = HollowSection.add(report, findings.hollow(), exhibits);
        return departures(report)
                .withFact("Paper", "Yildirim, Belledonne, Freiwald and Tenenbaum (2020), Science Advances 6, eaax5979")
                .withFact("Face model", exhibits.photographer().model().name())
                .withFact(
                        "Training",
                        count(effort.steps(), "step") + " of 64 images at " + effort.side() + " × " + effort.side()
                                + " pixels, and " + count(effort.rivalSteps(), "step")
                                + " for the brief EIG and each trained rival");
    }

    private Report stages(Report report) {
        StageTests stages = findings.stages();
        Table table = Table.of("Faces", "Yaw", "Pitch", "Light azimuth", "Light elevation", "Shape", "Texture");
        table = row(table, count(effort.tests(), "face") + " on white", stages.onWhite());
        table = row(table, "The same on clutter", stages.onClutter());
        table = row(
                table,
                "The first " + effort.refined() + " on white",
                stages.onWhite().first(effort.refined()));
        table = row(table, "Those, refined by synthesis", stages.refined());
        return report.withSection("From an image to its causes")
                .withParagraph("Stage 1 cuts the face out of the clutter, with a mean intersection over union of "
                        + fixed(stages.segmentationIou(), 3)
                        + ". Stage 2 reads shape, texture, pose and light from what is"
                        + " left. Stage 3 enrols " + StageTests.PEOPLE + " people from " + StageTests.ENROLMENT_PICTURES
                        + " pictures each, and names " + percent(stages.identityAccuracy())
                        + " of their pictures in new poses and light.")
                .withFigure(
                        "stages",
                        exhibits.stages(stages.faces(), stages.onClutter()),
                        "The first test faces. Both shapes are drawn from a view that the network was not given.")
                .withSubheading("Correlation of the inferred causes with the true ones")
                .withTable(table);
    }

    private static Table row(Table table, String name, Recovery recovery) {
        return table.withRow(
                name,
                recovery.r(Angle.YAW),
                recovery.r(Angle.PITCH),
                recovery.r(Angle.LIGHT_AZIMUTH),
                recovery.r(Angle.LIGHT_ELEVATION),
                recovery.r(Face::shape),
                recovery.r(Face::texture));
    }

    private static Report departures(Report report) {
        return report.withSection("Where this departs from the paper")
                .withList(List.of(
                        "The paper used the Basel face model and a pretrained AlexNet. Our face model is another, and both"
                                + " networks are small and learn from scratch.",
                        "The top convolution is averaged across its width before the dense layer.",
                        "Training includes sculptures, fish-eyes, masks without ears and flattened faces, but no hollow"
                                + " ones. So the matching experiments do not test transfer to unseen kinds of picture.",
                        "The face's relief is a latent of its own, from which the depth ratings are predicted.",
                        "Answers are averaged over a picture and its mirror image, except in the layers' similarities.",
                        "In matching, each set of pictures' average code at each pose is taken away, and the weight is cross-validated.",
                        "People are enrolled by a linear discriminant, which leaves the latents as they are."));
    }
}
