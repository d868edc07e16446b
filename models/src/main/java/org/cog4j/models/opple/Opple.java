package org.cog4j.models.opple;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layout.DepthMap;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.models.internal.unet.Maps;

/**
 * Object Perception by Predictive LEarning: from one image to its depth, its objects' masks and their places. Immutable, and
 * safe to share between threads.
 *
 * <pre>{@code
 * Layout seen = Opple.builtIn().infer(Image.read(Path.of("room.png")));
 * }</pre>
 *
 * An image is taken to come from the camera of the training clips, and is stretched whole to the model's size.
 */
public final class Opple {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-opple", 1, "a saved OPPLE");

    private final Networks networks;
    private final Recipe recipe;
    private final Pinhole camera;
    private final Map<String, String> settings;
    private final Progress progress;

    Opple(Networks networks, Recipe recipe, Pinhole camera, Map<String, String> training) {
        this(networks, recipe, camera, training, Progress.NONE);
    }

    private Opple(Networks networks, Recipe recipe, Pinhole camera, Map<String, String> training, Progress progress) {
        this.progress = progress;
        this.networks = networks;
        this.recipe = recipe;
        this.camera = camera;
        Map<String, String> all = new TreeMap<>(training);
        all.putAll(networks.design().settings());
        all.putAll(recipe.settings());
        all.putAll(camera.settings());
        settings = Collections.unmodifiableMap(all);
    }

    /** Loads the weights that come with the library, which know only {@link org.cog4j.stimuli.room.Rooms}. */
    public static Opple builtIn() {
        return FORMAT.read(Opple.class, "built-in.safetensors", Opple::assemble);
    }

    /**
     * Loads what {@link #write} saved.
     *
     * @throws InvalidInputException if the file is missing, damaged or holds something else
     */
    public static Opple read(Path file) {
        return FORMAT.read(file, Opple::assemble);
    }

    private static Opple assemble(SavedContent saved) {
        OppleDesign design = OppleDesign.of(saved);
        Recipe recipe = Recipe.of(saved);
        if (!design.isWhole() && !recipe.parts().equals(Set.of(Part.SCAFFOLD))) {
            throw new InvalidInputException("it names parts that its networks do not have");
        }
        saved.requireValues(design.leastWeights());
        Networks networks = Networks.of(design, Seed.of(0));
        networks.restore(saved.arrays());
        return new Opple(networks, recipe, Pinhole.of(saved), saved.entries());
    }

    /** Saves the weights and the settings as safetensors, whole or not at all. */
    public void write(Path file) {
        FORMAT.write(file, new Safetensors(networks.state(), settings));
    }

    /**
     * Returns masks and depth at the image's size, and a location for each slot. That is learnt as the middle of the object's
     * visible surface, and so lies nearer than its centre. A slot that holds no object has an empty mask, and its location
     * means nothing. The scaffold alone has no output for locations, and gives its masks' centroids.
     */
    public Layout infer(Image image) {
        int side = camera.side();
        try (Scope scope = Scope.on(networks.backend())) {
            Percept seen = Percept.of(
                    networks,
                    new Frame(ImageLoader.of(side, side, 0, 1).load(i -> image, 0)),
                    camera,
                    Pass.inference());
            Slots slots = seen.slots();
            float[] places = (slots == null ? seen.centroids() : slots.locations()).toArray();
            return new Layout(
                    Segmentation.ofHighest(side, side, seen.masks().toArray()).resize(image.width(), image.height()),
                    DepthMap.of(side, side, seen.depth().toArray()).resize(image.width(), image.height()),
                    IntStream.range(0, places.length / 3)
                            .mapToObj(k -> new Location(places[3 * k], places[3 * k + 1], places[3 * k + 2]))
                            .toList());
        }
    }

    /** Infers each image's layout, on all cores. */
    public List<Layout> infer(Images images) {
        return Parallel.map("Inferring layouts", images.size(), progress, i -> infer(images.get(i)));
    }

    /** Predicts a clip's third frame, at its size, from the first two and the camera's motion. */
    public Image predict(Clip clip) {
        if (clip.frames().size() != Clips.FRAMES) {
            throw new InvalidInputException("a prediction needs a clip of " + Clips.FRAMES + " frames, not "
                    + clip.frames().size());
        }
        Image first = clip.frames().get(0);
        try (Scope scope = Scope.on(networks.backend())) {
            Batch batch = Batch.of(List.of(clip), camera.side());
            return Maps.toImage(Prediction.of(networks, recipe, camera, batch, Pass.inference())
                            .colours())
                    .resize(first.width(), first.height());
        }
    }

    /** Returns a copy that predicts with another {@linkplain OppleTrainer#withHandOver share} of matched motion. */
    public Opple withHandOver(double share) {
        return new Opple(networks, recipe.withHandOver(share), camera, settings, progress);
    }

    /** Returns a copy that reports its work on many images. */
    public Opple withProgress(Progress newProgress) {
        return new Opple(networks, recipe, camera, settings, newProgress);
    }

    public OppleDesign design() {
        return networks.design();
    }

    /** Says how the model was built and trained: {@code parts}, {@code handOver}, {@code steps}, {@code seed} and so on. */
    public Map<String, String> settings() {
        return settings;
    }

    @Override
    public String toString() {
        return "Opple " + settings;
    }

    Networks networks() {
        return networks;
    }
}
