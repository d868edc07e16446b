package org.cog4j.models.autoencoder;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;

/** What training leaves, and its file. The discriminator is no part of it. */
record Trained(Networks networks, Map<String, String> settings, List<Double> losses) {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-autoencoder", 1, "a saved autoencoder");

    Trained {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        losses = List.copyOf(losses);
    }

    static Trained read(Path file) {
        return FORMAT.read(file, saved -> {
            Dimensions dimensions =
                    new Dimensions(saved.get("imageSize", Integer::parseInt), saved.get("latents", Integer::parseInt));
            saved.requireValues((long) dimensions.latents() * dimensions.latents());
            Networks networks = new Networks(dimensions, Seed.of(0));
            networks.restore(saved.arrays());
            return new Trained(networks, saved.entriesExcept("losses"), saved.numbers("losses"));
        });
    }

    void write(Path file) {
        Map<String, String> header = new TreeMap<>(settings);
        header.put("losses", SavedContent.entryOf(losses));
        FORMAT.write(file, new Safetensors(networks.state(), header));
    }
}
