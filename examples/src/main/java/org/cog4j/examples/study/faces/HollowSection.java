package org.cog4j.examples.study.faces;

import static org.cog4j.report.Numbers.fixed;

import java.util.List;
import org.cog4j.examples.study.faces.HollowTest.Levels;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Figure;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.report.Table;

/** The report on the hollow-face illusion. */
final class HollowSection {
    private static final List<String> RELIEFS = List.of("1", "", "0.5", "", "0", "", "−0.5", "", "−1");

    private HollowSection() {}

    static Report add(Report report, HollowTest test, Exhibits exhibits) {
        Table table = Table.of("Light elevation, r with people", "EIG", "Top minus bottom brightness");
        for (HollowTest.Rated rated : test.rated()) {
            table = table.withRow("The paper's pictures, " + rated.people().condition(), rated.r(), rated.baselineR());
        }
        table = table.withRow(
                "Our faces' level means, in the worse condition",
                test.lightLevelsR(test.light()),
                test.lightLevelsR(test.brightness()));
        return report.withSection("The hollow face")
                .withParagraph(
                        "A face is flattened and then turned inside out, while the light stays above. People go on"
                                + " seeing a convex face, now lit from below, and its depth partly returns. The controls keep their"
                                + " depth, and their light really moves down.")
                .withFigure(
                        "reliefs", exhibits.reliefs(test.masks()), "One face at each relief, always lit from above.")
                .withFigure(
                        "hollow-light",
                        beside(
                                "Light elevation (°)",
                                test.light(),
                                "Rated height of the light (z)",
                                Published.LIGHTING),
                        "Where the light seems to be. EIG saw our faces; people's published means are for the paper's.")
                .withTable(table)
                .withParagraph(
                        "The baseline knows nothing of faces, so a high correlation here says little by itself. Depth"
                                + " is the harder test: over the nine reliefs, EIG's depth correlates with people's ratings at "
                                + fixed(test.depthR(), 2)
                                + ". The network was taught to read relief, though only from convex faces.")
                .withFigure(
                        "hollow-depth",
                        beside("Depth of nose and cheeks (mm)", test.depth(), "Rated depth (z)", Published.DEPTH),
                        "How deep the face seems.");
    }

    private static Figure beside(String modelAxis, Levels model, String peopleAxis, double[][] people) {
        return Panels.of(
                chart("EIG", modelAxis, model),
                chart("People, published", peopleAxis, new Levels(people[0], people[1])));
    }

    private static Figure chart(String title, String axis, Levels levels) {
        return Chart.of(Axis.categories("Relief, or the control's level", RELIEFS), Axis.of(axis))
                .withTitle(title)
                .with(Series.line("Depth-scaled", levels.relief()))
                .with(Series.line("Control", levels.control()));
    }
}
