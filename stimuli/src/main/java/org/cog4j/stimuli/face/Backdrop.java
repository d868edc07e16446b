package org.cog4j.stimuli.face;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.image.Image;

/** Paints clutter on a square of side 1: overlapping shapes of all sizes, many in the colours of skin and hair. */
final class Backdrop {
    private final UniformRandomProvider random;
    private final BufferedImage picture;
    private final Graphics2D canvas;

    /** Starts white. */
    Backdrop(int side, UniformRandomProvider random) {
        this.random = random;
        picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        canvas = picture.createGraphics();
        canvas.fillRect(0, 0, side, side);
        canvas.scale(side, side);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    Backdrop wall() {
        Color top = colour();
        canvas.setPaint(new GradientPaint(0, 0, top, random.nextFloat(), 1, random.nextBoolean() ? top : colour()));
        canvas.fill(new Rectangle2D.Float(0, 0, 1, 1));
        return this;
    }

    /** Adds shapes, the large ones first. */
    Backdrop shapes(int count) {
        for (int i = 0; i < count; i++) {
            shape(random.nextFloat(), random.nextFloat(), (float) (random.nextDouble(0.3, 0.8) / Math.sqrt(1 + i)));
        }
        return this;
    }

    /** Adds one round thing in the middle, with marks on it. */
    Backdrop object() {
        float width = random.nextFloat(0.3f, 0.95f);
        Shape outline = turned(new Ellipse2D.Float(-width / 2, -0.475f, width, 0.95f), 0.5f, 0.5f);
        canvas.setPaint(shading(0.5f, 0.5f, 1));
        canvas.fill(outline);
        canvas.clip(outline);
        shapes(random.nextInt(12));
        canvas.setClip(null);
        return this;
    }

    /** Adds a dark oval, to lie behind a head of this size and centre. */
    Backdrop hair(double x, double y, double size) {
        double width = size * random.nextDouble(0.8, 1.1);
        double height = size * random.nextDouble(0.7, 1.4);
        canvas.setPaint(Color.getHSBColor(0.08f, random.nextFloat(0.7f), random.nextFloat(0.05f, 0.5f)));
        canvas.fill(new Ellipse2D.Double(x - width / 2, y - 0.65 * size, width, height));
        return this;
    }

    /** Pastes round pieces of a picture's middle, turned at random, and covers everything if there are many. */
    Backdrop piecesOf(Image source, int count) {
        BufferedImage pixels = source.toBufferedImage();
        for (int i = 0; i < count; i++) {
            float size = random.nextFloat(0.15f, 0.6f);
            AffineTransform before = canvas.getTransform();
            canvas.translate(random.nextDouble(0.1, 0.9), random.nextDouble(0.1, 0.9));
            canvas.rotate(random.nextDouble(2 * Math.PI));
            canvas.clip(new Ellipse2D.Float(-size / 2, -size / 2, size, size));
            double zoom = random.nextDouble(1, 2.5);
            canvas.scale(zoom, zoom);
            canvas.translate(-random.nextDouble(0.35, 0.65), -random.nextDouble(0.3, 0.75));
            canvas.drawImage(pixels, 0, 0, 1, 1, null);
            canvas.setTransform(before);
            canvas.setClip(null);
        }
        return this;
    }

    /** Darkens and lightens at every scale, as fur, rock and foliage do. */
    Backdrop mottled() {
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        for (int cells = 4; cells <= 64; cells *= 2) {
            BufferedImage spots =
                    new BufferedImage(cells, random.nextInt(cells / 2, cells + 1), BufferedImage.TYPE_INT_ARGB);
            double strength = 200 * random.nextDouble() * random.nextDouble();
            for (int i = 0; i < cells * spots.getHeight(); i++) {
                int opacity = (int) (strength * random.nextDouble());
                spots.setRGB(i % cells, i / cells, (opacity << 24) | (random.nextInt(3) == 0 ? 0xffe8d0 : 0));
            }
            canvas.drawImage(spots, 0, 0, 1, 1, null);
        }
        return this;
    }

    Image image() {
        canvas.dispose();
        return Image.of(picture);
    }

    private void shape(float x, float y, float size) {
        float width = size * random.nextFloat(0.3f, 1);
        canvas.setPaint(random.nextBoolean() ? colour() : shading(x, y, size));
        Shape shape = switch (random.nextInt(3)) {
            case 0 -> new Ellipse2D.Float(-width / 2, -size / 2, width, size);
            case 1 -> new Rectangle2D.Float(-width / 2, -size / 2, width, size);
            default ->
                new BasicStroke(random.nextFloat(0.005f, 0.04f))
                        .createStrokedShape(new QuadCurve2D.Float(0, -size, width, 0, 0, size));
        };
        canvas.fill(turned(shape, x, y));
    }

    private Shape turned(Shape shape, float x, float y) {
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(random.nextDouble(Math.PI));
        return place.createTransformedShape(shape);
    }

    private Paint shading(float x, float y, float size) {
        Color lit = colour();
        float offset = size / 4;
        return new RadialGradientPaint(
                x + random.nextFloat(-offset, offset),
                y + random.nextFloat(-offset, offset),
                0.6f * size,
                new float[] {0, 1},
                new Color[] {lit, lit.darker().darker()});
    }

    private Color colour() {
        return random.nextInt(3) == 0
                ? Color.getHSBColor(
                        random.nextFloat(0.02f, 0.1f), random.nextFloat(0.2f, 0.6f), random.nextFloat(0.25f, 1))
                : Color.getHSBColor(random.nextFloat(), random.nextFloat() * random.nextFloat(), random.nextFloat());
    }
}
