package org.cog4j.stimuli.face;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.export.StimulusSet;
import org.cog4j.stimuli.face.FaceDesign.Item;

/**
 * The pictures of a {@link FaceDesign}, drawn when asked for. Picture <i>i</i> depends only on the seed and <i>i</i>.
 * Immutable.
 *
 * <pre>{@code
 * FaceSet set = FaceSet.of(FaceDesign.IDENTITY_BY_VIEW, Photographer.of(FaceModel.builtIn(), 227), 175, Seed.of(1));
 * Export.of(set).write(Path.of("faces"));
 * }</pre>
 */
public final class FaceSet implements StimulusSet {
    public static final int MAX_COUNT = 10_000_000;

    private final FaceDesign design;
    private final Photographer photographer;
    private final int count;
    private final Seed seed;
    private final boolean cluttered;

    private FaceSet(FaceDesign design, Photographer photographer, int count, Seed seed, boolean cluttered) {
        this.design = design;
        this.photographer = photographer;
        this.count = count;
        this.seed = seed;
        this.cluttered = cluttered;
    }

    /** Takes a count of pictures that is a multiple of the design's {@link FaceDesign#unit}. */
    public static FaceSet of(FaceDesign design, Photographer photographer, int count, Seed seed) {
        Require.within("the number of faces", count, 1, MAX_COUNT);
        if (count % design.unit() != 0) {
            throw new InvalidInputException("this design's pictures come in groups of " + design.unit() + ", so their"
                    + " number could be " + (count / design.unit() + 1) * design.unit() + ", but not " + count);
        }
        return new FaceSet(design, photographer, count, seed, false);
    }

    /** Shows each face at a random size and place on {@link Clutter}. */
    public FaceSet onClutter() {
        if (design == FaceDesign.FISH_EYE_PAIRS) {
            throw new InvalidInputException("fish-eye faces cannot be put on clutter");
        }
        return new FaceSet(design, photographer, count, seed, true);
    }

    public int size() {
        return count;
    }

    public Portrait get(int index) {
        return item(index).portrait();
    }

    /** Returns a picture with its mask, whether or not the set is on clutter. */
    public Clutter clutter(int index) {
        return cluttered
                ? Clutter.behind(
                        photographer, get(index), seed.derive("clutter").derive(index))
                : Clutter.none(photographer, get(index));
    }

    @Override
    public Images images() {
        Labels labels = Labels.numbered(
                "face", count, Math.max(4, Integer.toString(count).length()));
        return Images.of(labels, index -> cluttered ? clutter(index).image() : photographer.image(get(index)));
    }

    /** Returns the design's own fields, the angles, the relief, the look, and the shape and texture latents. */
    @Override
    public Map<String, Object> truth(int index) {
        Map<String, Object> truth = row(index);
        truth.put("shape", asList(get(index).face().shape()));
        truth.put("texture", asList(get(index).face().texture()));
        return truth;
    }

    @Override
    public Map<String, Object> row(int index) {
        Item item = item(index);
        View view = item.portrait().view();
        Map<String, Object> row = new LinkedHashMap<>(item.fields());
        row.put("yaw", view.yaw());
        row.put("pitch", view.pitch());
        row.put("lightAzimuth", view.lightAzimuth());
        row.put("lightElevation", view.lightElevation());
        row.put("relief", item.portrait().relief());
        row.put("look", item.portrait().look().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        return row;
    }

    private Item item(int index) {
        return design.item(photographer.model(), seed, Objects.checkIndex(index, count));
    }

    private static List<Float> asList(float[] values) {
        return IntStream.range(0, values.length).mapToObj(i -> values[i]).toList();
    }
}
