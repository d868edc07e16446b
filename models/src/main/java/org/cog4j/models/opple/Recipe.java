package org.cog4j.models.opple;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.cog4j.core.safetensors.SavedContent;

/**
 * How a prediction is made.
 *
 * @param handOver where both parts are there, the share of an object's motion that comes from matching and not the scaffold
 */
record Recipe(Set<Part> parts, double handOver) {
    static final Recipe WHOLE = new Recipe(EnumSet.allOf(Part.class), 0.5);

    Recipe {
        parts = Set.copyOf(parts);
        Require.within("the share that is handed over", handOver, 0, 1);
        if (!parts.contains(Part.SCAFFOLD) && !parts.contains(Part.MATCHING)) {
            throw new InvalidInputException("objects need the scaffold or matching to move");
        }
    }

    static Recipe of(SavedContent saved) {
        return new Recipe(
                saved.get(
                        "parts",
                        text -> Arrays.stream(text.split(" ", -1))
                                .map(Part::valueOf)
                                .collect(Collectors.toSet())),
                saved.get("handOver", Double::parseDouble));
    }

    Map<String, String> settings() {
        return Map.of(
                "parts", parts.stream().sorted().map(Part::name).collect(Collectors.joining(" ")),
                "handOver", Double.toString(handOver));
    }

    boolean has(Part part) {
        return parts.contains(part);
    }

    Recipe without(Part... omitted) {
        Set<Part> rest = EnumSet.copyOf(parts);
        Arrays.stream(omitted).forEach(rest::remove);
        return new Recipe(rest, handOver);
    }

    Recipe withHandOver(double share) {
        return new Recipe(parts, share);
    }
}
