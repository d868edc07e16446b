package org.cog4j.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.cog4j.report.Svgs.elements;
import static org.cog4j.report.Svgs.number;
import static org.cog4j.report.Svgs.texts;

import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.report.internal.Png;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class FigureTest {
    private static final String BLUE = "#0072b2";
    private static final Chart UNIT =
            Chart.of(Axis.of("x"), Axis.of("y").withRange(0, 1)).withSize(120, 100);

    @TempDir
    Path folder;

    private static Image grey(int level) {
        return Image.of(1, 1, new byte[] {(byte) level, (byte) level, (byte) level})
                .resize(8, 8);
    }

    private static Image embedded(Element image) throws IOException {
        String address = image.getAttribute("xlink:href");
        byte[] bytes = Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1));
        return Image.of(ImageIO.read(new ByteArrayInputStream(bytes)));
    }

    private static List<String> paths(Figure figure, String attribute, String value) {
        return elements(figure, "path").stream()
                .filter(path -> path.getAttribute(attribute).equals(value))
                .map(path -> path.getAttribute("d"))
                .toList();
    }

    private Image png(Figure figure) {
        figure.write(folder.resolve("figure.PNG"));
        return Image.read(folder.resolve("figure.PNG"));
    }

    @Test
    void svgAndPngPutAValueAtTheSamePlace() {
        Chart chart = UNIT.with(Series.line("", 0.2, 0.9, 0.5));
        assertThat(elements(chart, "circle"))
                .extracting(circle -> number(circle, "cx"), circle -> number(circle, "cy"))
                .containsExactly(tuple(10.0, 80.0), tuple(60.0, 10.0), tuple(110.0, 50.0));
        Rectangle2D sheet = chart.drawing().sheet();
        int x = (int) ((60 - sheet.getX()) * Png.DOTS_PER_UNIT);
        int y = (int) ((10 - sheet.getY()) * Png.DOTS_PER_UNIT);
        assertThat(png(chart).pixel(x, y)).isEqualTo(0x0072b2);
    }

    @Test
    void aMissingValueBreaksTheLineAndSignificanceSpansItsRun() {
        Chart chart = UNIT.with(
                Series.line("", 0, 0.1, Double.NaN, 0.3, 0.4).withSignificant(true, true, true, false, false));
        assertThat(paths(chart, "stroke", BLUE)).containsExactly("M10 100L35 90", "M85 70L110 60");
        assertThat(paths(chart, "fill", BLUE)).singleElement().asString().startsWith("M8.5 -7.5L36.5 -7.5");
    }

    @Test
    void relatedSeriesShareAColourAndOthersDoNot() {
        Chart chart = UNIT.with(
                        Series.line("published", 0, 1).withColourOf("ours").asHollow())
                .with(Series.line("ours", 1, 0))
                .with(Series.line("", 0.5, 0.5))
                .with(Series.line("", 0.2, 0.2));
        assertThat(paths(chart, "stroke", BLUE))
                .contains("M10 100L110 0", "M10 0L110 100")
                .doesNotContain("M10 50L110 50");
        assertThat(paths(chart, "stroke-dasharray", "5.0 4.0"))
                .contains("M10 100L110 0")
                .doesNotContain("M10 0L110 100");
    }

    @Test
    void longTextIsWholeAndInsideThePicture() {
        String name = "Шимпанзе WWW_mmm " + "W".repeat(40);
        Rdm rdm = Rdm.of(name, Labels.of(name, "b", "c"), new double[] {1, 2, 3});
        for (Figure figure : List.of(
                Chart.of(Axis.categories(name, List.of(name, "b")), Axis.of(name))
                        .with(Series.bars(name, 1, 2))
                        .withReference(name, 1),
                ModelComparison.of(Axis.of(name)).withModel(name, 0.5, 0.1),
                ImageGrid.row(List.of(grey(0))).withRowCaptions(List.of(name)),
                Heatmap.of(rdm),
                MdsPlot.of(rdm))) {
            assertThat(String.join("", texts(figure)).replace(" ", "")).contains(name.replace(" ", ""));
            Image image = png(figure);
            assertThat(IntStream.range(0, image.height())
                            .flatMap(y -> IntStream.of(image.pixel(0, y), image.pixel(image.width() - 1, y)))
                            .distinct())
                    .containsExactly(Image.WHITE);
            assertThat(IntStream.range(0, image.width())
                            .flatMap(x -> IntStream.of(image.pixel(x, 0), image.pixel(x, image.height() - 1)))
                            .distinct())
                    .containsExactly(Image.WHITE);
        }
    }

    @Test
    void anyTextGivesValidXml() {
        assertThat(texts(UNIT.withTitle("<a&\"\u0001b").with(Series.points("{}", 1))))
                .contains("<a&\" b", "{}");
        assertThat(texts(Chart.of("x", "y").with(Series.line("none", Double.NaN))))
                .contains("none");
    }

    @Test
    void aComparisonPutsBarsCeilingAndMarksOnTheirRows() {
        ModelComparison figure = ModelComparison.of(Axis.of("r").withRange(0, 1))
                .withModel("weak", 0.2, Double.NaN)
                .withModel("strong", 0.5, 0.1)
                .withCeiling(0.8, 0.9)
                .withAboveZero("above", i -> i == 1)
                .withDifferences("better", (i, j) -> true);
        assertThat(paths(figure, "fill", BLUE))
                .satisfiesExactly(
                        bar -> assertThat(bar).startsWith("M0 6.52L60 "),
                        bar -> assertThat(bar).startsWith("M0 28.52L150 "));
        assertThat(figure.toSvg()).contains("M120 36L180 36", "M240 0L270 0", "M314 31.95");
        assertThat(number(elements(figure, "circle").get(0), "cy")).isEqualTo(36);
        assertThat(texts(figure)).contains("above", "better", "Noise ceiling");
    }

    @Test
    void iconsAreMatchedByLabel() throws IOException {
        Rdm rdm = Rdm.of("rdm", Labels.of("dark", "light"), new double[] {1});
        Images images = Images.of(Labels.of("light", "dark"), i -> grey(i == 0 ? 200 : 20));
        Element first = elements(MdsPlot.of(rdm).withIcons(images), "image").get(0);
        assertThat(embedded(first).pixel(4, 4) & 0xff).isCloseTo(20, within(2));
        assertThatThrownBy(() ->
                        Heatmap.of(rdm.withLabels(Labels.of("dark", "red"))).withIcons(images))
                .hasMessageContaining("red");
    }

    @Test
    void aGridKeepsItsPixelsAndPanelsTheirOrder() throws IOException {
        ImageGrid grid = ImageGrid.of(List.of(grey(1), grey(2), grey(3)), 2);
        Element last = elements(grid, "image").get(2);
        assertThat(embedded(last)).isEqualTo(grey(3));
        assertThat(number(last, "x")).isZero();
        assertThat(texts(Panels.of(grid.withTitle("one"), grid.withTitle("two"))))
                .containsExactly("one", "A", "two", "B");
    }

    @Test
    void aLargeHeatmapStaysSmallAndAGapIsNamed() {
        Heatmap large = Heatmap.of(Rdm.of("rdm", Labels.positional(1854), (i, j) -> Math.sin(1.0 * i * j)));
        assertThat(large.toSvg().length()).isLessThan(170_000);
        assertThat(texts(large)).contains("200", "1800").doesNotContain("Missing pair");
        assertThat(texts(Heatmap.of(Rdm.of("rdm", Labels.positional(3), new double[] {1, Double.NaN, 2}))))
                .contains("Missing pair");
    }

    @Test
    void badInputIsNamed() {
        assertThatThrownBy(() -> UNIT.write(folder.resolve("a.pdf")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("a.pdf: a figure is saved as .svg or .png");
        assertThatThrownBy(() -> UNIT.withTitle(Character.toString(0x5fff0)).write(folder.resolve("a.png")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("a.png: a PNG needs a font");
        assertThat(folder).isEmptyDirectory();
        assertThatThrownBy(() -> Series.line("loss", 1, 2).withErrors(1)).hasMessageContaining("'loss' has 2 values");
        assertThatThrownBy(() -> Series.line("loss", Double.POSITIVE_INFINITY)).hasMessageContaining("infinite");
        assertThatThrownBy(() ->
                        Chart.of(Axis.categories("", List.of("a")), Axis.of("")).with(Series.bars("n", 1, 2)))
                .hasMessageContaining("'n' has a value at 1");
    }
}
