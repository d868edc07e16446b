package org.cog4j.models.slots;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.models.internal.unet.Maps;

/** A trained Slot Attention or MONet, from a {@link SlotTrainer}. Immutable, and safe to share between threads. */
public final class SlotModel {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-slots", 1, "a saved Slot Attention or MONet");

    private final Decomposer network;
    private final int side;
    private final Map<String, String> settings;
    private final Progress progress;

    SlotModel(Decomposer network, int side, Map<String, String> settings, Progress progress) {
        this.progress = progress;
        this.network = network;
        this.side = side;
        this.settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /**
     * Loads what {@link #write} saved.
     *
     * @throws org.cog4j.core.io.InvalidInputException if the file is missing, damaged or holds something else
     */
    public static SlotModel read(Path file) {
        return FORMAT.read(file, saved -> {
            int side = saved.get("imageSize", Integer::parseInt);
            Decomposer network = saved.get("method", SlotMethod::valueOf)
                    .build(side, saved.get("slots", Integer::parseInt), Seed.of(0));
            network.restore(saved.arrays());
            return new SlotModel(network, side, saved.entries(), Progress.NONE);
        });
    }

    /** Saves the weights and the settings as safetensors, whole or not at all. */
    public void write(Path file) {
        FORMAT.write(file, new Safetensors(network.state(), settings));
    }

    /** Returns the slot that claims most of each pixel, at the image's size. No slot is known to be the background. */
    public Segmentation segment(Image image) {
        try (Scope scope = Scope.on(network.backend())) {
            // Enlarging the soft masks first places their edges between the model's own pixels.
            float[] masks = Maps.resize(explain(image).masks().reshape(1, -1, side, side), 2 * side)
                    .toArray();
            return Segmentation.ofHighest(2 * side, 2 * side, masks).resize(image.width(), image.height());
        }
    }

    /** Segments each image, on all cores. */
    public List<Segmentation> segment(Images images) {
        return Parallel.map("Segmenting", images.size(), progress, i -> segment(images.get(i)));
    }

    /** Returns a copy that reports its work on many images. */
    public SlotModel withProgress(Progress newProgress) {
        return new SlotModel(network, side, settings, newProgress);
    }

    /** Returns the image as the slots redraw it together, at the model's own size. */
    public Image reconstruct(Image image) {
        try (Scope scope = Scope.on(network.backend())) {
            Decomposer.Parts parts = explain(image);
            return Maps.toImage(parts.masks().times(parts.colours()).sum(1).reshape(1, 3, side, side));
        }
    }

    /** Says how the model was trained: {@code method}, {@code imageSize}, {@code slots}, {@code steps} and {@code seed}. */
    public Map<String, String> settings() {
        return settings;
    }

    @Override
    public String toString() {
        return "SlotModel " + settings;
    }

    private Decomposer.Parts explain(Image image) {
        return network.explain(ImageLoader.of(side, side, 0, 1).load(i -> image, 0), Pass.inference());
    }
}
