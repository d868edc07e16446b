package org.cog4j.report.internal;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.HexFormat;
import org.cog4j.core.image.Image;
import org.cog4j.report.internal.Drawing.Pixels;

/** A drawing as SVG 1.1 without ids or style sheets, which can stand in a page and be edited in a drawing program. */
public final class Svg {
    private Svg() {}

    public static Html of(Drawing drawing, String description) {
        Rectangle2D sheet = drawing.sheet();
        return Html.of(
                """
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" \
                aria-label="{}" width="{}" height="{}" viewBox="{} {} {} {}" \
                font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linejoin="round">
                {}
                {}
                </svg>""",
                Drawing.printable(description),
                number(sheet.getWidth()),
                number(sheet.getHeight()),
                number(sheet.getX()),
                number(sheet.getY()),
                number(sheet.getWidth()),
                number(sheet.getHeight()),
                element(new Drawing.Fill(sheet, Color.WHITE)),
                elements(drawing));
    }

    private static Html elements(Drawing drawing) {
        return Html.join(drawing.marks().stream().map(Svg::element));
    }

    private static Html element(Drawing.Mark mark) {
        if (mark instanceof Drawing.Fill fill) {
            return Html.of("<{} {}/>", geometry(fill.shape()), paint("fill", fill.colour()));
        }
        if (mark instanceof Drawing.Stroke stroke) {
            return Html.of(
                    "<{} fill=\"none\" {} stroke-width=\"{}\"{}/>",
                    geometry(stroke.shape()),
                    paint("stroke", stroke.colour()),
                    number(stroke.width()),
                    stroke.dashed()
                            ? Html.of(" stroke-dasharray=\"{} {}\"", Drawing.DASHES[0], Drawing.DASHES[1])
                            : "");
        }
        if (mark instanceof Drawing.Inset inset) {
            return Html.of(
                    "<g transform=\"translate({} {})\">\n{}\n</g>",
                    number(inset.x()),
                    number(inset.y()),
                    elements(inset.drawing()));
        }
        return mark instanceof Drawing.Text text ? text(text) : picture((Drawing.Picture) mark);
    }

    private static Html text(Drawing.Text text) {
        TextStyle style = text.style();
        return Html.of(
                "<text x=\"{}\" y=\"{}\" font-size=\"{}\" {}{}{}{}>{}</text>",
                number(text.x()),
                number(text.y() + text.drop()),
                number(style.size()),
                paint("fill", style.colour()),
                style.isBold() ? Html.of(" font-weight=\"bold\"") : "",
                style.anchor() == 0 ? "" : Html.of(" text-anchor=\"{}\"", style.anchor() == 1 ? "end" : "middle"),
                style.degrees() == 0
                        ? ""
                        : Html.of(
                                " transform=\"rotate({} {} {})\"",
                                number(-style.degrees()),
                                number(text.x()),
                                number(text.y())),
                text.text());
    }

    private static Html picture(Drawing.Picture picture) {
        boolean icon = picture.pixels() == Pixels.ICON;
        byte[] bytes =
                icon ? Jpeg.encode(picture.image()) : Image.of(picture.image()).toPng(Png.DOTS_PER_INCH);
        Rectangle2D box = picture.box();
        return Html.of(
                "<image x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" preserveAspectRatio=\"none\"{}"
                        + " xlink:href=\"data:image/{};base64,{}\"/>",
                number(box.getX()),
                number(box.getY()),
                number(box.getWidth()),
                number(box.getHeight()),
                picture.pixels() == Pixels.SHARP
                        ? Html.of(" image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"")
                        : "",
                icon ? "jpeg" : "png",
                Base64.getEncoder().encodeToString(bytes));
    }

    private static Html geometry(Shape shape) {
        if (shape instanceof Ellipse2D circle) {
            return Html.of(
                    "circle cx=\"{}\" cy=\"{}\" r=\"{}\"",
                    number(circle.getCenterX()),
                    number(circle.getCenterY()),
                    number(circle.getWidth() / 2));
        }
        StringBuilder path = new StringBuilder();
        double[] point = new double[6];
        for (PathIterator steps = shape.getPathIterator(null, 0.05); !steps.isDone(); steps.next()) {
            int step = steps.currentSegment(point);
            path.append(
                    step == PathIterator.SEG_CLOSE
                            ? "Z"
                            : (step == PathIterator.SEG_MOVETO ? "M" : "L") + number(point[0]) + " "
                                    + number(point[1]));
        }
        return Html.of("path d=\"{}\"", path);
    }

    private static Html paint(String property, Color colour) {
        return Html.of(
                "{}=\"#{}\"{}",
                property,
                HexFormat.of().toHexDigits(colour.getRGB(), 6),
                colour.getAlpha() == 255
                        ? ""
                        : Html.of(" {}-opacity=\"{}\"", property, number(colour.getAlpha() / 255.0)));
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
