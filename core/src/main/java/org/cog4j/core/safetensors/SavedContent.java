package org.cog4j.core.safetensors;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cog4j.core.io.InvalidInputException;

/**
 * What a file of some {@link SavedFormat} holds. An entry that is missing or cannot be read is refused by name.
 *
 * @param version of the format, when the file was written
 * @param entries the header, without those of the format itself
 */
public record SavedContent(int version, Map<String, FloatArray> arrays, Map<String, String> entries) {
    public SavedContent {
        entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    /** Writes numbers as an entry that {@link #numbers} reads back exactly. */
    public static String entryOf(List<Double> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Parses an entry, as in {@code get("imageSize", Integer::parseInt)}. */
    public <T> T get(String key, Function<String, T> parse) {
        String text = entries.get(key);
        if (text == null) {
            throw new InvalidInputException("its header has no '" + key + "'");
        }
        try {
            return parse.apply(text);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("its '" + key + "' is '" + text + "', which cannot be read", e);
        }
    }

    public List<Double> numbers(String key) {
        return get(
                key, text -> Stream.of(text.split(" ", -1)).map(Double::valueOf).toList());
    }

    /** Refuses a header that describes a larger model than the file holds, before that model takes its memory. */
    public void requireValues(long least) {
        if (arrays.values().stream().mapToLong(array -> array.values().length).sum() < least) {
            throw new InvalidInputException("its header describes a larger model than it holds");
        }
    }

    /**
     * Refuses this file, if it is the checkpoint of a run with other settings. A setting named {@code …Digest} stands for
     * data, as {@code imageDigest} does for the images.
     */
    public static void requireSameSettings(Path file, Map<String, String> saved, Map<String, String> settings) {
        Set<String> names = new LinkedHashSet<>(settings.keySet());
        names.addAll(saved.keySet());
        for (String name : names) {
            String was = saved.getOrDefault(name, "not set");
            String is = settings.getOrDefault(name, "left unset");
            if (!was.equals(is)) {
                throw InvalidInputException.in(
                        file,
                        name.endsWith("Digest")
                                ? "is from a run on other " + name.replace("Digest", "s")
                                        + "; use the same, or another checkpoint"
                                : "is from a run whose " + name + " was " + was + ", not " + is
                                        + "; use the same settings, or another checkpoint");
            }
        }
    }

    /** Returns the other entries, which are usually the settings of training. */
    public Map<String, String> entriesExcept(String... keys) {
        Map<String, String> rest = new LinkedHashMap<>(entries);
        rest.keySet().removeAll(Set.of(keys));
        return Collections.unmodifiableMap(rest);
    }
}
