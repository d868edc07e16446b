package org.cog4j.models.autoencoder;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Library;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;

/** What training leaves, and its file. The discriminator is no part of it. */
record Trained(Networks networks, Map<String, String> settings, List<Double> losses) {
    private static final String FORMAT = "cog4j-autoencoder";
    private static final String FORMAT_VERSION = "1";
    private static final List<String> OTHER_KEYS = List.of("format", "formatVersion", "libraryVersion", "losses");

    Trained {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        losses = List.copyOf(losses);
    }

    static Trained read(Path file) {
        Safetensors saved = Safetensors.read(file);
        Map<String, String> header = new TreeMap<>(saved.metadata());
        if (!FORMAT.equals(header.get("format"))) {
            throw InvalidInputException.in(
                    file, "is not a saved autoencoder; its format is " + header.getOrDefault("format", "not stated"));
        }
        if (!FORMAT_VERSION.equals(header.get("formatVersion"))) {
            throw InvalidInputException.in(file, "needs cog4j " + header.get("libraryVersion") + " or later");
        }
        try {
            Dimensions dimensions = new Dimensions(wholeNumber(header, "side"), wholeNumber(header, "latents"));
            Networks networks = new Networks(dimensions, Seed.of(0));
            networks.restore(saved.arrays());
            List<Double> losses = Stream.of(header.getOrDefault("losses", "").split(" ", -1))
                    .map(Double::valueOf)
                    .toList();
            OTHER_KEYS.forEach(header::remove);
            return new Trained(networks, header, losses);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(file + ": is damaged: " + e.getMessage(), e);
        }
    }

    void write(Path file) {
        Map<String, String> header = new TreeMap<>(settings);
        header.put("format", FORMAT);
        header.put("formatVersion", FORMAT_VERSION);
        header.put("libraryVersion", Library.version());
        header.put("losses", losses.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        new Safetensors(networks.state(), header).write(file);
    }

    private static int wholeNumber(Map<String, String> header, String key) {
        String text = header.getOrDefault(key, "");
        if (!text.matches("\\d{1,9}")) {
            throw new InvalidInputException("its '" + key + "' is '" + text + "', not a whole number");
        }
        return Integer.parseInt(text);
    }
}
