package org.cog4j.stimuli.chunk;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.random.Seed;

/** Abstract silhouettes of equal area, each in one piece and within the square from −1 to 1. */
final class Outlines {
    private static final int CANDIDATES = 600;
    private static final int SIDE = 32;
    /** The orders of rotational symmetry, each as often as it is drawn. */
    private static final int[] FOLDS = {1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5};

    private static final double AREA = 1.65;
    private static final double FARTHEST = 0.97;

    /** The prints are those of the eight turns and reflections. */
    private record Candidate(Shape outline, int folds, List<BitSet> prints) {
        int distanceTo(Candidate other) {
            int least = Integer.MAX_VALUE;
            for (BitSet print : prints) {
                BitSet difference = (BitSet) print.clone();
                difference.xor(other.prints.get(0));
                least = Math.min(least, difference.cardinality());
            }
            return least;
        }
    }

    private Outlines() {}

    /** Picks, from many at random, each time the one least like any so far, however it is turned or reflected. */
    static List<Shape> distinct(int count, Seed seed) {
        UniformRandomProvider random = seed.generator();
        List<Candidate> candidates = Stream.generate(() -> candidate(random))
                .flatMap(Optional::stream)
                .limit(CANDIDATES)
                .toList();
        int[] nearest = new int[CANDIDATES];
        Arrays.fill(nearest, Integer.MAX_VALUE);
        List<Shape> chosen = new ArrayList<>();
        int[] ofFolds = new int[FOLDS[FOLDS.length - 1] + 1];
        while (chosen.size() < count) {
            Candidate next = candidates.get(IntStream.range(0, CANDIDATES)
                    .filter(i -> ofFolds[candidates.get(i).folds] < quota(candidates.get(i).folds, count))
                    .reduce((a, b) -> nearest[b] > nearest[a] ? b : a)
                    .orElseThrow());
            chosen.add(next.outline);
            ofFolds[next.folds]++;
            Arrays.setAll(nearest, i -> Math.min(nearest[i], next.distanceTo(candidates.get(i))));
        }
        return chosen;
    }

    /** Stars and crosses look alike even where they overlap little, so each symmetry gets only its share. */
    private static int quota(int folds, int count) {
        return folds == 1 ? count : (int) Math.ceil(count / (folds == 2 ? 6.0 : 12.0));
    }

    private static Optional<Candidate> candidate(UniformRandomProvider random) {
        int folds = FOLDS[random.nextInt(FOLDS.length)];
        return sized(draw(folds, random)).map(outline -> new Candidate(outline, folds, turns(print(outline, 1))));
    }

    /** Repeats a random profile and its mirror image around the centre, so that the outline cannot cross itself. */
    private static Shape draw(int folds, UniformRandomProvider random) {
        int steps = folds == 1 ? 4 + random.nextInt(3) : folds == 2 ? 3 + random.nextInt(2) : 2;
        double[] radii = new double[steps + 1];
        double[] angles = new double[steps + 1];
        boolean[] rounded = new boolean[steps + 1];
        double roundness = random.nextInt(3) / 2.0;
        for (int i = 0; i <= steps; i++) {
            radii[i] = random.nextInt(5) < 2 ? random.nextDouble(0.22, 0.45) : random.nextDouble(0.8, 1.2);
            angles[i] = Math.PI / folds * (i + (i % steps == 0 ? 0 : random.nextDouble(-0.35, 0.35))) / steps;
            rounded[i] = random.nextDouble() < roundness;
        }
        int corners = 2 * steps * folds;
        double turn = Math.PI / 2 * random.nextInt(4);
        Point2D[] points = new Point2D[corners];
        int[] sources = new int[corners];
        for (int i = 0; i < corners; i++) {
            int along = i % (2 * steps);
            int fold = i / (2 * steps);
            int source = Math.min(along, 2 * steps - along);
            double angle = turn
                    + 2 * Math.PI / folds * fold
                    + (along <= steps ? angles[source] : 2 * Math.PI / folds - angles[source]);
            points[i] = new Point2D.Double(radii[source] * Math.cos(angle), radii[source] * Math.sin(angle));
            sources[i] = source;
        }
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        Point2D start = middle(points[corners - 1], points[0]);
        path.moveTo(start.getX(), start.getY());
        for (int i = 0; i < corners; i++) {
            Point2D end = middle(points[i], points[(i + 1) % corners]);
            if (rounded[sources[i]]) {
                path.quadTo(points[i].getX(), points[i].getY(), end.getX(), end.getY());
            } else {
                path.lineTo(points[i].getX(), points[i].getY());
                path.lineTo(end.getX(), end.getY());
            }
        }
        path.closePath();
        double hole = random.nextDouble(0.2, 0.4);
        if (random.nextInt(3) == 0 && encloses(path, hole + 0.2)) {
            path.append(new Ellipse2D.Double(-hole, -hole, 2 * hole, 2 * hole), false);
        }
        return path;
    }

    private static boolean encloses(Shape outline, double radius) {
        return IntStream.range(0, 120)
                .allMatch(i ->
                        outline.contains(radius * Math.cos(i * Math.PI / 60), radius * Math.sin(i * Math.PI / 60)));
    }

    private static Point2D middle(Point2D a, Point2D b) {
        return new Point2D.Double((a.getX() + b.getX()) / 2, (a.getY() + b.getY()) / 2);
    }

    /** Centres an outline and gives it the common area, unless it is then too wide or too slim. */
    private static Optional<Shape> sized(Shape outline) {
        double reach = 1.2;
        double area = print(outline, reach).cardinality() * Math.pow(2 * reach / SIDE, 2);
        double scale = Math.sqrt(AREA / area);
        Path2D flat = new Path2D.Double();
        flat.append(outline.getPathIterator(null, 0.002), false);
        Rectangle2D box = flat.getBounds2D();
        if (scale * Math.max(box.getWidth(), box.getHeight()) > 2 * FARTHEST
                || scale * Math.min(box.getWidth(), box.getHeight()) < 1.3) {
            return Optional.empty();
        }
        AffineTransform transform = AffineTransform.getScaleInstance(scale, scale);
        transform.translate(-box.getCenterX(), -box.getCenterY());
        return Optional.of(transform.createTransformedShape(outline));
    }

    /** Marks the cells that are inked, in the square from −reach to reach. */
    private static BitSet print(Shape outline, double reach) {
        BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.scale(SIDE / (2 * reach), SIDE / (2 * reach));
        pen.translate(reach, reach);
        pen.fill(outline);
        pen.dispose();
        int[] pixels = picture.getRaster().getPixels(0, 0, SIDE, SIDE, (int[]) null);
        BitSet print = new BitSet();
        for (int i = 0; i < pixels.length; i++) {
            print.set(i, pixels[i] > 0);
        }
        return print;
    }

    private static List<BitSet> turns(BitSet print) {
        List<BitSet> all = new ArrayList<>();
        for (int way = 0; way < 8; way++) {
            BitSet turned = new BitSet();
            for (int i = print.nextSetBit(0); i >= 0; i = print.nextSetBit(i + 1)) {
                int x = (way & 1) == 0 ? i % SIDE : SIDE - 1 - i % SIDE;
                int y = (way & 2) == 0 ? i / SIDE : SIDE - 1 - i / SIDE;
                turned.set((way & 4) == 0 ? y * SIDE + x : x * SIDE + y);
            }
            all.add(turned);
        }
        return all;
    }
}
