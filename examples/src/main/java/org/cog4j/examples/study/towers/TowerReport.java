package org.cog4j.examples.study.towers;

import static org.cog4j.examples.study.towers.Exhibits.row;

import java.util.ArrayList;
import java.util.List;
import org.cog4j.examples.study.Scale;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.towers.Findings.Simulated;
import org.cog4j.examples.study.towers.SupervisedFeatures.Candidate;
import org.cog4j.models.tower.NoisySimulation;
import org.cog4j.report.AgreementFigures;
import org.cog4j.report.Chart;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Numbers;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Table;

/** Tells what the study found, beside what the paper did. */
record TowerReport(Findings findings, Effort effort, Splits splits, String network, StudyRun run) {
    Report report() {
        Report report = Report.titled("Can you see that a tower will fall, without knowing physics?")
                .withTopic("Block towers · after " + Published.PAPER);
        if (run.scale() == Scale.QUICK) {
            report = report.withNotice("This is a preview. The models saw few towers, so their scores are lower than"
                    + " at the standard scale.");
        }
        report = report.withSection("The task")
                .withFigure(
                        "towers",
                        Exhibits.verdicts(splits.test(), resnet()),
                        "The first test towers, with the ResNet readout's probability. A tower falls if the centroid of"
                                + " the blocks above any block lies beyond its edge. Half do, at every size.");
        report = withRival(withInterpolations(withLayers(withFigureOne(report))));
        if (findings.rated().isPresent()) {
            report = new PhotoSection(findings.rated().get(), effort, run).addTo(report);
        }
        return withMethod(report);
    }

    private Score resnet() {
        return findings.resnet().chosen().test();
    }

    String finding() {
        UnsupervisedFeatures autoencoder = findings.autoencoder();
        return "A readout of a frozen, pretrained ResNet is right on "
                + Exhibits.range(resnet().accuracy(2), resnet().accuracy(6)) + "; the paper's people scored "
                + Numbers.percent(Published.PEOPLE.ofTwo()) + " and " + Numbers.percent(Published.PEOPLE.ofSix())
                + " on theirs. An autoencoder that only ever redrew towers gives "
                + Numbers.percent(autoencoder.readout().meanAccuracy()) + " on average, or "
                + Numbers.percent(autoencoder.idealObserver().meanAccuracy()) + " by way of the blocks' positions."
                + findings.rated().map(PhotoSection::finding).orElse("");
    }

    private Report withFigureOne(Report report) {
        Score pooled = findings.resnet().pooled().test();
        Score latents = findings.autoencoder().readout();
        Score positions = findings.autoencoder().idealObserver();
        Chart supervised = Exhibits.accuracyBySize()
                .withTitle("People and the ResNet")
                .with(Published.PEOPLE.series().withColour(0))
                .with(resnet().series("ResNet").withColour(1))
                .with(pooled.series("ResNet, pooled").withColour(3))
                .with(Published.RESNET.series().withColour(3));
        Chart unsupervised = Exhibits.accuracyBySize()
                .withTitle("Hurried people and the autoencoder")
                .with(Published.HURRIED_PEOPLE.series().withColour(0))
                .with(latents.series("Autoencoder").withColour(1))
                .with(positions.series("Ideal observer").withColour(3))
                .with(Published.IDEAL_OBSERVER.series().withColour(3));
        Table accuracy = Exhibits.accuracyTable()
                .withGroup("Measured here")
                .withRow(row("ResNet", resnet()))
                .withRow(row("ResNet, pooled", pooled))
                .withRow(row("Autoencoder", latents))
                .withRow(row("Ideal observer", positions))
                .withGroup("Published, on the paper's own towers")
                .withRow(row(Published.PEOPLE, Published.PEOPLE_SLOPE))
                .withRow(row(Published.RESNET, Published.RESNET_SLOPE))
                .withRow(row(Published.HURRIED_PEOPLE, Double.NaN))
                .withRow(row(Published.IDEAL_OBSERVER, Double.NaN));
        return report.withSection("Figure 1: accuracy and agreement")
                .withFigure(
                        "figure1",
                        Panels.of(
                                        supervised,
                                        agreement(findings.unhurried()),
                                        unsupervised,
                                        agreement(findings.hurried()))
                                .withColumns(2),
                        "A, C: accuracy on " + Numbers.fixed(effort.test(), 0)
                                + " new towers of each size, with 95% intervals. Dashed"
                                + " lines join the two ends that the paper gives. B, D: each observer's correlation with the"
                                + " other participants' mean answers; the band holds 95% of responders who err at random."
                                + " The participants here are simulated, about as accurate as the published ones.")
                .withTable(accuracy)
                .withParagraph(
                        "The paper's autoencoder was at chance on 2 blocks, and between 59% and 63.5% on more. The paper"
                                + " blames the first on a difference between its training and test images. Ours are of one kind.")
                .withSubheading("Agreement with simulated participants")
                .withParagraph(
                        "We do not have the paper's answers, so each simulated participant is a noisy simulation."
                                + " Their agreement with a model is no evidence about real people. The paper found "
                                + Numbers.score(Published.PEOPLE_AGREEMENT) + " among people, and "
                                + Numbers.score(Published.RESNET_AGREEMENT) + " between people and ResNet-18.")
                .withTable(withAgreement(
                        withAgreement(Exhibits.agreementTable(), "Unhurried", findings.unhurried()),
                        "At 250 ms",
                        findings.hurried()));
    }

    private static Chart agreement(Simulated simulated) {
        return AgreementFigures.againstAccuracy(simulated.agreement())
                .withTitle("With simulated people")
                .withSize(320, 220);
    }

    private static Table withAgreement(Table start, String name, Simulated simulated) {
        NoisySimulation typical = simulated.people().typical();
        return Exhibits.withObservers(
                start.withGroup(name + ": noise " + Numbers.fixed(typical.noise(), 3) + " sides, tilt "
                        + Numbers.fixed(typical.tilt(), 1) + "°"),
                "Simulated people",
                simulated.agreement());
    }

    private Report withLayers(Report report) {
        Table table = Table.of("Layer", "Readout", "Validation", "Test", "Test, 2 blocks", "Test, 6 blocks");
        for (Candidate candidate : findings.resnet().candidates()) {
            table = table.withRow(
                    candidate.layer(),
                    candidate.readout(),
                    Numbers.percent(candidate.validation().meanAccuracy()),
                    Numbers.percent(candidate.test().meanAccuracy()),
                    Numbers.percent(candidate.test().accuracy(2)),
                    Numbers.percent(candidate.test().accuracy(6)));
            table = candidate.equals(findings.resnet().chosen()) ? table.withLastRowEmphasised() : table;
        }
        return report.withSection("Where in the ResNet is stability?")
                .withParagraph(
                        "The paper names no layer. Its likeliest is global_pool, which averages over the whole image;"
                                + " “pooled” above is its multilayer readout. The earlier layers are averaged over "
                                + SupervisedFeatures.GRID + " × " + SupervisedFeatures.GRID
                                + " regions. “ResNet” above is the"
                                + " row in bold, which did best on the validation towers.")
                .withTable(table);
    }

    private Report withInterpolations(Report report) {
        List<String> columns = new ArrayList<>(List.of("Input"));
        for (int step = 0; step < UnsupervisedFeatures.STEPS; step++) {
            columns.add(Math.round(100.0 * step / (UnsupervisedFeatures.STEPS - 1)) + "%");
        }
        return report.withSection("Figure 2: from falling to standing")
                .withFigure(
                        "figure2",
                        ImageGrid.of(findings.autoencoder().interpolations())
                                .withColumnCaptions(columns)
                                .withRowCaptions(Exhibits.sizeNames()),
                        "Only the first column is rendered. The others are decoded along the straight line from its"
                                + " latents to those of a perfectly straight tower, which the autoencoder never saw.");
    }

    private Report withRival(Report report) {
        Imitation imitation = findings.imitation();
        NoisySimulation fitted = imitation.simulation();
        return report.withSection("The rival: noisy simulation")
                .withParagraph(
                        "A simulating observer imagines the tower with its blocks misplaced and gravity tilted. Fitted by"
                                + " likelihood to the ResNet readout's answers on the validation towers, it has a noise of "
                                + Numbers.fixed(fitted.noise(), 3) + " sides, a tilt of "
                                + Numbers.fixed(fitted.tilt(), 1)
                                + "° and a lapse rate of " + Numbers.percent(fitted.lapse())
                                + ". On the test towers it predicts the readout's answers with a mean log-likelihood of "
                                + Numbers.score(imitation.logLikelihood()) + ", against "
                                + Numbers.score(imitation.baseline())
                                + " for an observer who errs as often, but at random. The higher the first is above the second,"
                                + " the more a readout that simulates nothing would pass for a simulator.");
    }

    private Report withMethod(Report report) {
        return report.withSection("Where we depart from the paper")
                .withList(List.of(
                        "We do not have its towers or answers. Our towers use the Harvard Vision Lab generator's jitter, with our"
                                + " own setting for 2 blocks, and our own renderer. So accuracies compare only roughly.",
                        "Every observer is trained and tested on the Perspective set. The paper does not say which set its"
                                + " people and readouts were tested on.",
                        "The ResNet is " + network
                                + ". Its batch-norm statistics are re-estimated, and nothing in it is trained.",
                        "We choose its layer and readout on validation towers, and averaging over regions is our addition."
                                + " The pooled readout is nearest to the paper's method.",
                        "The autoencoder's architecture, its " + UnsupervisedFeatures.SIDE
                                + "-pixel images and the readouts' hidden layer are our reconstruction.",
                        "The paper gives ranges for hurried people and the ideal observer. We take the higher end to be for 2 blocks.",
                        "The simulation applies the stability rule in place of a physics engine."))
                .withFact("Network", network)
                .withFact(
                        "Towers of each size",
                        Numbers.fixed(effort.training(), 0) + " for training (the paper has 25,000), "
                                + Numbers.fixed(effort.validation(), 0) + " for validation, "
                                + Numbers.fixed(effort.test(), 0) + " for testing")
                .withFact(
                        "Autoencoder",
                        "Adversarial, 128 latents, " + Numbers.count(effort.autoencoderEpochs(), "epoch") + " on "
                                + Numbers.count(effort.autoencoder(), "further tower") + ", without labels")
                .withFact(
                        "Simulated people",
                        SimulatedPeople.PER_SIZE + " for each size, who judge its first " + SimulatedPeople.TOWERS
                                + " test towers. Each one's noise and tilt are the group's, multiplied or divided by up to "
                                + SimulatedPeople.SPREAD + ".")
                .withFact("Files", "results.json, every answer as CSV, the figures, and the trained models");
    }
}
