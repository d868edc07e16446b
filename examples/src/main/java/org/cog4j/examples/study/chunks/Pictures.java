package org.cog4j.examples.study.chunks;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.models.chunk.ChunkPosterior;
import org.cog4j.models.chunk.Inventory;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.Grid;
import org.cog4j.stimuli.chunk.ShapeSet;

/** Figures of an experiment's scenes, and of what the chunk learner made of them. */
record Pictures(ChunkExperiment experiment, ShapeSet shapes) {
    private static final int SCENES = 5;
    private static final int SIDE = 150;
    private static final int PIXELS_FOR_EACH_CELL = 64;

    static Pictures of(ChunkExperiment experiment, Seed seed) {
        return new Pictures(experiment, ShapeSet.of(experiment.scenes(), seed));
    }

    private List<Arrangement> firstScenes() {
        return experiment.scenes().asList().stream().limit(SCENES).toList();
    }

    /** Colours the first scenes by their parses. */
    ImageGrid parses(ChunkPosterior posterior) {
        List<Image> plain = new ArrayList<>();
        List<Image> parsed = new ArrayList<>();
        Grid grid = experiment.grid();
        for (Arrangement scene : firstScenes()) {
            plain.add(framed(shapes.draw(scene, grid, size(grid))));
            parsed.add(framed(shapes.drawParsed(scene, posterior.parse(scene).chunks(), grid, size(grid))));
        }
        return ImageGrid.of(List.of(plain, parsed))
                .withRowCaptions(List.of("Seen", "Parsed"))
                .withSize(SIDE);
    }

    ImageGrid scenes() {
        return row(firstScenes(), experiment.grid()).withSize(SIDE);
    }

    /** The inventory must not be empty. */
    ImageGrid chunks(Inventory inventory) {
        Grid grid = Grid.around(inventory.arrangements());
        List<Image> images = inventory.arrangements().stream()
                .map(chunk -> framed(shapes.draw(grid.centre(chunk), grid, size(grid))))
                .toList();
        return ImageGrid.of(images, 8)
                .withSize(grid.rows() > 2 ? 100 : 76)
                .withCaptions(inventory.chunks().stream()
                        .map(chunk -> Numbers.fixed(100 * chunk.rate(), 0) + "%")
                        .toList());
    }

    ImageGrid expected(ChunkPosterior posterior, Seed seed) {
        List<Arrangement> drawn = posterior.sampleScenes(SCENES, seed);
        return row(drawn, Grid.around(drawn)).withSize(SIDE);
    }

    private ImageGrid row(List<Arrangement> scenes, Grid grid) {
        return ImageGrid.row(scenes.stream()
                .map(scene -> framed(shapes.draw(scene, grid, size(grid))))
                .toList());
    }

    /** Adds a grey border, without which neighbouring grids would read as one. */
    private static Image framed(Image picture) {
        int border = picture.width() / 24;
        BufferedImage frame = new BufferedImage(
                picture.width() + 2 * border, picture.height() + 2 * border, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = frame.createGraphics();
        pen.setColor(new Color(0xdde1e6));
        pen.fillRect(0, 0, frame.getWidth(), frame.getHeight());
        pen.drawImage(picture.toBufferedImage(), border, border, null);
        pen.dispose();
        return Image.of(frame);
    }

    private static int size(Grid grid) {
        return Math.min(640, PIXELS_FOR_EACH_CELL * Math.max(4, Math.max(grid.rows(), grid.columns())));
    }
}
