package org.cog4j.stimuli.chunk;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.core.scene.ShapeScenes;

/** A black silhouette for each shape's name. All have the same area, and none is another's turn or reflection. Immutable. */
public final class ShapeSet {
    /** The most pixels along a picture's side. */
    public static final int MAX_SIZE = 4096;

    private static final double FILL = 0.42;
    private static final Color LINES = new Color(0xa0a0a0);
    private static final List<Color> TINTS = IntStream.of(
                    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x7a5195, 0x8c6d1f)
            .mapToObj(Color::new)
            .toList();

    private final List<String> names;
    private final List<Shape> outlines;
    private final Seed seed;
    /** The index of each name's outline. */
    private final List<Integer> assignment;

    private ShapeSet(List<String> names, List<Shape> outlines, Seed seed, List<Integer> assignment) {
        this.names = names;
        this.outlines = outlines;
        this.seed = seed;
        this.assignment = assignment;
    }

    /** Makes silhouettes for the shapes of some scenes. */
    public static ShapeSet of(ShapeScenes scenes, Seed seed) {
        int count = scenes.shapes().size();
        return new ShapeSet(
                scenes.shapes(),
                Outlines.distinct(count, seed.derive("outlines")),
                seed,
                IntStream.range(0, count).boxed().toList());
    }

    /**
     * Deals the silhouettes out anew, by Latin squares: with n shapes, each silhouette stands for each name once among the
     * participants 0 to n − 1, once among the next n, and so on.
     */
    public ShapeSet forParticipant(int participant) {
        int count = names.size();
        UniformRandomProvider random =
                seed.derive("square").derive(participant / count).generator();
        List<Integer> places = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        ListSampler.shuffle(random, places);
        List<Integer> ring = new ArrayList<>(places);
        ListSampler.shuffle(random, ring);
        return new ShapeSet(
                names,
                outlines,
                seed,
                places.stream()
                        .map(place -> ring.get((place + participant) % count))
                        .toList());
    }

    /** Returns the number of the silhouette that stands for a name, from 0. */
    public int silhouetteOf(String name) {
        if (!names.contains(name)) {
            throw new InvalidInputException("the shape '" + name + "' is not one of " + String.join(", ", names));
        }
        return assignment.get(names.indexOf(name));
    }

    /**
     * Draws shapes in black on a white grid, as participants see them. Any that reach beyond the grid are centred first.
     *
     * @param size the pixels along the grid's longer side
     */
    public Image draw(Arrangement shapes, Grid grid, int size) {
        return draw(shapes, grid, size, shape -> Color.BLACK);
    }

    /** As {@link #draw}, with the shapes of each of some chunks in a colour, which repeats after eight. */
    public Image drawParsed(Arrangement shapes, List<Arrangement> chunks, Grid grid, int size) {
        return draw(
                shapes,
                grid,
                size,
                shape -> IntStream.range(0, chunks.size())
                        .filter(i -> chunks.get(i).shapes().contains(shape))
                        .mapToObj(i -> TINTS.get(i % TINTS.size()))
                        .findFirst()
                        .orElse(Color.BLACK));
    }

    private Image draw(Arrangement shapes, Grid grid, int size, Function<String, Color> colours) {
        int cells = Math.max(grid.rows(), grid.columns());
        if (size < 4 * cells || size > MAX_SIZE) {
            throw new InvalidInputException(
                    "the image size must be " + 4 * cells + " to " + MAX_SIZE + " pixels for this grid, not " + size);
        }
        int line = Math.max(1, size / 256);
        // Whole pixels, so that a shape looks the same in every cell.
        int cell = (size - line) / cells;
        int margin = (size - line - cell * cells) / 2;
        BufferedImage picture = new BufferedImage(
                size - cell * (cells - grid.columns()),
                size - cell * (cells - grid.rows()),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.fillRect(0, 0, size, size);
        pen.translate(margin, margin);
        pen.setColor(LINES);
        IntStream.rangeClosed(0, grid.rows())
                .forEach(r -> pen.fillRect(0, r * cell, grid.columns() * cell + line, line));
        IntStream.rangeClosed(0, grid.columns())
                .forEach(c -> pen.fillRect(c * cell, 0, line, grid.rows() * cell + line));
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        for (Placement one : (isInside(shapes, grid) ? shapes : grid.centre(shapes)).placements()) {
            AffineTransform place = AffineTransform.getTranslateInstance(
                    (one.column() - 0.5) * cell + line / 2.0, (one.row() - 0.5) * cell + line / 2.0);
            place.scale(FILL * cell, FILL * cell);
            pen.setColor(colours.apply(one.shape()));
            pen.fill(place.createTransformedShape(outlines.get(silhouetteOf(one.shape()))));
        }
        pen.dispose();
        return Image.of(picture);
    }

    private static boolean isInside(Arrangement shapes, Grid grid) {
        return Math.min(shapes.top(), shapes.left()) >= 1
                && shapes.top() + shapes.height() <= grid.rows() + 1
                && shapes.left() + shapes.width() <= grid.columns() + 1;
    }
}
