package org.cog4j.report.internal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.cog4j.core.image.Image;

/** A drawing as a PNG for print. */
public final class Png {
    public static final int DOTS_PER_INCH = 300;
    public static final double DOTS_PER_UNIT = DOTS_PER_INCH / Drawing.UNITS_PER_INCH;

    private Png() {}

    /** No font can show some text, or the picture would be too large. SVG has neither limit. */
    public static final class Impossible extends RuntimeException {
        Impossible(String message) {
            super(message);
        }
    }

    public static byte[] of(Drawing drawing) {
        Rectangle2D sheet = drawing.sheet();
        int width = (int) Math.ceil(sheet.getWidth() * DOTS_PER_UNIT);
        int height = (int) Math.ceil(sheet.getHeight() * DOTS_PER_UNIT);
        if ((long) width * height > Image.MAX_PIXELS || Math.max(width, height) > Image.MAX_SIDE) {
            throw new Impossible("a PNG of " + width + " × " + height + " pixels is too large; use SVG");
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(Color.WHITE);
        canvas.fillRect(0, 0, width, height);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        canvas.scale(DOTS_PER_UNIT, DOTS_PER_UNIT);
        paint(canvas, new Drawing.Inset(drawing, -sheet.getX(), -sheet.getY()));
        canvas.dispose();
        byte[] rgb = (byte[]) image.getRaster().getDataElements(0, 0, width, height, null);
        return Image.of(width, height, rgb).toPng(DOTS_PER_INCH);
    }

    private static void paint(Graphics2D canvas, Drawing.Mark mark) {
        AffineTransform before = canvas.getTransform();
        if (mark instanceof Drawing.Fill fill) {
            canvas.setColor(fill.colour());
            canvas.fill(fill.shape());
        } else if (mark instanceof Drawing.Stroke stroke) {
            float[] dashes = stroke.dashed() ? Drawing.DASHES : null;
            canvas.setColor(stroke.colour());
            canvas.setStroke(new BasicStroke(
                    (float) stroke.width(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            canvas.draw(stroke.shape());
        } else if (mark instanceof Drawing.Text text) {
            paintText(canvas, text);
        } else if (mark instanceof Drawing.Picture picture) {
            paintPicture(canvas, picture);
        } else if (mark instanceof Drawing.Inset inset) {
            canvas.translate(inset.x(), inset.y());
            inset.drawing().marks().forEach(inner -> paint(canvas, inner));
        }
        canvas.setTransform(before);
    }

    private static void paintText(Graphics2D canvas, Drawing.Text text) {
        TextStyle style = text.style();
        Font font = Fonts.showing(text.text(), style.isBold()).deriveFont((float) style.size());
        double width =
                font.getStringBounds(text.text(), canvas.getFontRenderContext()).getWidth();
        canvas.translate(text.x(), text.y());
        canvas.rotate(-Math.toRadians(style.degrees()));
        // A font wider than Helvetica is narrowed to the room that the layout gave it.
        canvas.scale(Math.min(1, style.width(text.text()) / Math.max(1, width)), 1);
        canvas.setColor(style.colour());
        canvas.setFont(font);
        canvas.drawString(text.text(), (float) (-style.anchor() * width), (float) text.drop());
    }

    private static void paintPicture(Graphics2D canvas, Drawing.Picture picture) {
        Rectangle2D box = picture.box();
        BufferedImage image = picture.image();
        canvas.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                picture.pixels() == Drawing.Pixels.SHARP
                        ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
                        : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.translate(box.getX(), box.getY());
        canvas.scale(box.getWidth() / image.getWidth(), box.getHeight() / image.getHeight());
        canvas.drawImage(image, 0, 0, null);
    }
}
