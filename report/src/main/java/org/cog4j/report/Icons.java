package org.cog4j.report;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.work.Parallel;
import org.cog4j.report.internal.Drawing;
import org.cog4j.report.internal.Png;

/** Images that stand for conditions. */
final class Icons {
    static final double LARGEST = 48;

    private Icons() {}

    /** Puts images in the order of the conditions. Each is decoded once, when first needed, and kept small. */
    static Images of(Images images, Labels conditions) {
        Labels.Match match = images.labels().match(conditions, "the icons", "the conditions");
        Map<Integer, Image> kept = new ConcurrentHashMap<>();
        return Images.of(
                conditions,
                index -> kept.computeIfAbsent(
                        index, i -> ImageGrid.shrink(images.get(match.sourceOf(i)), LARGEST * Png.DOTS_PER_UNIT)));
    }

    /** Where the centre of a condition's icon goes. */
    record Place(int condition, double x, double y) {}

    /** {@code decoration} gets each icon's box before the next is drawn. */
    static void draw(
            Drawing drawing, Images icons, List<Place> places, double size, BiConsumer<Place, Rectangle2D> decoration) {
        List<Image> small = Parallel.map(
                places.size(), i -> ImageGrid.shrink(icons.get(places.get(i).condition), size * Png.DOTS_PER_UNIT));
        for (int i = 0; i < small.size(); i++) {
            Place place = places.get(i);
            Rectangle2D box = ImageGrid.fit(small.get(i), place.x, place.y, size);
            drawing.picture(small.get(i).toBufferedImage(), box, Drawing.Pixels.ICON);
            decoration.accept(place, box);
        }
    }
}
