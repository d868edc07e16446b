package org.cog4j.examples.study.objects;

import static org.cog4j.report.Numbers.count;
import static org.cog4j.report.Numbers.fixed;
import static org.cog4j.report.Numbers.percent;

import java.util.List;
import java.util.Map;
import org.cog4j.examples.study.Scale;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.slots.SlotMethod;
import org.cog4j.report.Animation;
import org.cog4j.report.Report;
import org.cog4j.report.Table;

/** The words and tables of the report. */
record ObjectReport(Findings findings, Effort effort) {
    /** ARI-FG and IoU in the paper's table 1, for its larger forms of the rivals. */
    private static final Map<String, String> PUBLISHED =
            Map.of("OPPLE", "0.58, 0.45", "Slot Attention", "0.34, 0.38", "MONet", "0.36, 0.20");

    String finding() {
        LayoutScore score = findings.opple().score();
        Contender best = findings.rivals().best();
        return "Trained only to predict the next frame, OPPLE separates the objects in single images of new rooms with an"
                + " ARI-FG of " + fixed(score.masks().foregroundRand(), 2) + ", against "
                + fixed(best.score().foregroundRand(), 2) + " for the best rival (" + best.name()
                + "). It infers depth at r = " + fixed(score.depth().r(), 2) + ", the objects' bearings at "
                + fixed(score.bearing().r(), 2) + " and their distances at "
                + fixed(score.distance().r(), 2) + ".";
    }

    Report report(Animation animation, Scale scale) {
        Report report = Report.titled("Objects, depth and places from prediction alone")
                .withTopic("Object Perception by Predictive LEarning");
        if (scale == Scale.QUICK) {
            report = report.withNotice(
                    "This is a preview. Each model was trained for seconds, too briefly for the rivals"
                            + " to work or for the parts to show what they add.");
        }
        report = report.withNotice(
                        "The rooms are simulated, and far simpler than the paper's. The published figures are"
                                + " given for orientation: this is not a replication.")
                .withSection("What the model sees")
                .withFigure(
                        "percepts",
                        Exhibits.percepts(findings.opple(), findings.tests()),
                        "The first test scenes. Depth and masks come from the input alone; yellow is near, and the masks'"
                                + " colours are arbitrary. The prediction also uses the frame before and the camera's motion.")
                .withAnimation(
                        animation,
                        "Three new rooms. From the left: the frame, its inferred depth, its inferred masks, and the frame as"
                                + " predicted from the two before it.");
        int side = effort.design().imageSize();
        return departures(parts(rivalsWork(places(masks(report)))))
                .withFact(
                        "Paper",
                        "Day, Arora, Liu, Li and Cai (2024), Learning 3D object-centric representation through prediction with inductive bias of infants")
                .withFact(
                        "Scenes",
                        count(ObjectStudy.TRAINING_ROOMS, "room") + " to draw training scenes from, and "
                                + count(effort.tests(), "other")
                                + " with new textures to test on, at " + side + " × " + side
                                + " pixels, with one to three objects")
                .withFact(
                        "Training",
                        "Batches of 16. OPPLE: " + count(effort.firstSteps(), "step") + " and then "
                                + count(effort.secondSteps(), "step") + ". Slot Attention: "
                                + count(effort.steps(SlotMethod.SLOT_ATTENTION), "step") + ". MONet: "
                                + count(effort.steps(SlotMethod.MONET), "step") + ".");
    }

    private Report masks(Report report) {
        Table table = Table.of("Model", "ARI-FG", "IoU", "Training", "The paper's ARI-FG and IoU");
        for (Contender each : findings.contenders()) {
            table = table.withRow(
                    each.name(),
                    each.score().foregroundRand(),
                    each.score().iou(),
                    Double.isNaN(each.seconds()) ? Double.NaN : fixed(each.seconds(), 0) + " s",
                    PUBLISHED.containsKey(each.name()) ? PUBLISHED.get(each.name()) : Double.NaN);
            table = each.name().equals("OPPLE") ? table.withLastRowEmphasised() : table;
        }
        return report.withSection("Masks, beside the rivals")
                .withParagraph(
                        "ARI-FG says whether the objects are told from each other, in scenes that show two or more."
                                + " IoU says how well each one's outline is found. Slot Attention and MONet learn from single frames"
                                + " of the same rooms, at " + effort.rivalSide()
                                + " pixels a side. The fixed masks never look at the image: like the number of colour clusters,"
                                + " they were chosen on the truth of some training rooms.")
                .withTable(table)
                .withFigure(
                        "masks",
                        Exhibits.masks(findings.contenders(), findings.tests()),
                        "Each model's segments. Only OPPLE and the fixed masks have one that is meant as the background.");
    }

    private Report places(Report report) {
        LayoutScore own = findings.opple().score();
        Table table = Table.of(
                "Model", "Depth r", "Depth error", "Bearing r", "Bearing error", "Distance r", "Distance error");
        table = place(table, "OPPLE", own).withLastRowEmphasised();
        table = place(
                table,
                "Fixed masks, mean depth and mean places",
                findings.rivals().fixed());
        table = table.withRow("The paper", "0.92", Double.NaN, "0.86", Double.NaN, "0.51", Double.NaN);
        return report.withSection("Depth and places")
                .withParagraph(
                        "Locations are the object network's own output, and are scored for the "
                                + percent(own.shareFound())
                                + " of visible objects that were matched with a slot. Errors are mean"
                                + " absolute ones, without rescaling, in a room that is 5 wide."
                                + " That output learns from the middle of the visible surface but is scored against the centre, so its distances fall short.")
                .withFigure(
                        "figure-2",
                        FigureTwo.of(findings.opple(), findings.tests()),
                        "The paper's figure 2, from this run. Up to " + FigureTwo.POINTS
                                + " pixels or objects are drawn, and r is of all.")
                .withTable(table);
    }

    private static Table place(Table table, String name, LayoutScore score) {
        return table.withRow(
                name,
                score.depth().r(),
                score.depth().error(),
                score.bearing().r(),
                fixed(score.bearing().error(), 1) + "°",
                score.distance().r(),
                score.distance().error());
    }

    private Report rivalsWork(Report report) {
        Rivals plain = findings.plain();
        Table table = Table.of("Model", "ARI-FG", "IoU");
        for (Contender each : plain.all()) {
            table = table.withRow(
                    each.name(), each.score().foregroundRand(), each.score().iou());
        }
        return report.withSection("The rivals in plain rooms")
                .withParagraph(
                        "A check that the rivals work where colour marks the objects: the same rooms in grey, with"
                                + " plain objects, and " + count(effort.plainSteps(), "step") + " of training.")
                .withTable(table)
                .withFigure("plain", Exhibits.masks(plain.all(), plain.tests()), "");
    }

    private Report parts(Report report) {
        Table table = Table.of("Variant", "ARI-FG", "IoU", "Depth r", "Bearing r", "Distance r", "Frame error")
                .withGroup("The main run");
        table = variant(variant(table, findings.scaffolded()), findings.opple()).withLastRowEmphasised();
        table = table.withGroup(
                "The first stage, and then only " + count(effort.briefSteps(), "step") + " of the second");
        for (Variant variant : findings.brief()) {
            table = variant(table, variant);
        }
        table = variant(variant(table.withGroup("From random weights"), findings.unaided()), findings.small());
        Opple opple = findings.opple().model();
        TestSet tests = findings.tests();
        return report.withSection("What each part adds")
                .withParagraph(
                        "In the first stage, each slot's motion is found by aligning its pixels between two frames."
                                + " That is a scaffold, and not in the paper. The second stage adds the paper's matching, imagination"
                                + " and consistency losses, and hands "
                                + percent(Double.parseDouble(opple.settings().getOrDefault("handOver", "0")))
                                + " of the motion over to the matched locations and poses. Each variant was trained once, so"
                                + " differences of a hundredth or two may be chance.")
                .withTable(table)
                .withParagraph(
                        "The frame error is the mean absolute error of the predicted frame, for colours from 0 to 1."
                                + " Repeating the present frame gives "
                                + fixed(tests.error(clip -> clip.frames().get(1)), 4)
                                + ". The main model gives " + fixed(tests.error(opple.withHandOver(0)::predict), 4)
                                + " with the scaffold's motion alone, and "
                                + fixed(tests.error(opple.withHandOver(1)::predict), 4)
                                + " with the matched slots' alone. The variant without a scaffold had up to "
                                + count(effort.unaidedSteps(), "step")
                                + ". The simpler rooms have 32 × 32 pixels and two spheres or"
                                + " boxes that do not spin; there the locations are the masks' centroids.");
    }

    private static Table variant(Table table, Variant variant) {
        LayoutScore score = variant.score();
        return table.withRow(
                variant.name() + (variant.collapsed() ? " (collapsed)" : ""),
                score.masks().foregroundRand(),
                score.masks().iou(),
                score.depth().r(),
                score.bearing().r(),
                score.distance().r(),
                fixed(variant.error(), 4));
    }

    private static Report departures(Report report) {
        return report.withSection("Where this departs from the paper")
                .withList(
                        List.of(
                                "The paper has 128 × 128 pixels, 11 shapes, richer textures and about 750,000 steps. Ours has"
                                        + " five shapes, textures of coloured waves, and light that does not change as things move.",
                                "The scaffold supplies all the motion at first and a share of it to the end. A further loss draws the"
                                        + " matched motion towards it.",
                                "The networks use ReLUs and add their skips, and have no normalisation, dropout or dilated"
                                        + " convolutions. The LSTM has a bias for each slot.",
                                "The image loss is absolute, not squared. The centre loss is a distance, and moves the location but not"
                                        + " the mask. The consistency losses weigh little, and the masks' logits are penalised.",
                                "Imagination corrects a blurred copy of the present frame, predicts no depth, and sends no gradient to"
                                        + " the other networks.",
                                "Convolutions are trained with Muon, in OPPLE and its rivals alike.",
                                "The rivals are small, and SLATE, AMD and O3V are not among them. Slot Attention has MONet's mixture as its"
                                        + " loss. Our copy of the paper's table has no row names, so which row is Slot Attention's is our inference."));
    }
}
