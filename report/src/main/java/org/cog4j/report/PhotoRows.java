package org.cog4j.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.Png;

/** Captioned rows of small photographs, in groups that stand a little apart. */
final class PhotoRows extends Figure {
    private static final double SIZE = 64;
    private static final double GAP = 3;
    private static final double GROUP_GAP = 10;
    private static final double CAPTION_WIDTH = 130;

    record Row(String caption, List<Image> images) {
        Row {
            images = images.stream()
                    .map(image -> ImageGrid.shrink(image, SIZE * Png.DOTS_PER_UNIT))
                    .toList();
        }
    }

    private final List<List<Row>> groups;

    PhotoRows(List<List<Row>> groups) {
        super("");
        this.groups = groups;
    }

    @Override
    Drawing draw() {
        Drawing drawing = new Drawing();
        List<Image> images = new ArrayList<>();
        List<Icons.Place> places = new ArrayList<>();
        double y = SIZE / 2;
        for (List<Row> group : groups) {
            for (Row row : group) {
                drawing.text(Theme.TICK.wrap(row.caption, CAPTION_WIDTH), -8, y, 0.5, Theme.TICK.ending());
                for (int column = 0; column < row.images.size(); column++) {
                    places.add(new Icons.Place(images.size(), SIZE / 2 + column * (SIZE + GAP), y));
                    images.add(row.images.get(column));
                }
                y += SIZE + GAP;
            }
            y += group.size() > 1 ? GROUP_GAP : 0;
        }
        if (!images.isEmpty()) {
            Images icons = Images.of(Labels.positional(images.size()), images::get);
            Icons.draw(drawing, icons, places, SIZE, (place, box) -> drawing.stroke(box, Theme.GRID, 0.75, false));
        }
        return drawing;
    }

    @Override
    String describe() {
        return groups.stream()
                .flatMap(List::stream)
                .map(Row::caption)
                .collect(Collectors.joining("; ", "Rows of images: ", "."));
    }
}
