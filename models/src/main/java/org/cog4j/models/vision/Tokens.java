package org.cog4j.models.vision;

import java.util.List;
import java.util.stream.Stream;
import org.cog4j.core.tensor.Tensor;

/** A transformer's sequence during one run: the class token, any registers, then the patches row by row. */
record Tokens(int firstPatch, int rows, int columns, Probe probe) {
    static final String CLASS = ".cls";
    static final String PATCHES = ".patches";

    /** Lists a layer of tokens, and its two parts that are layers too. */
    static Stream<String> views(String layer) {
        return Stream.of(layer, layer + CLASS, layer + PATCHES);
    }

    /** Offers tokens of shape [batch, tokens, width] whole, as the class token's vector, and as a map of the patches. */
    Tensor see(String layer, Tensor all) {
        Tensor tokens = probe.see(layer, all);
        if (!probe.awaits(layer + CLASS) && !probe.awaits(layer + PATCHES)) {
            return tokens;
        }
        int batch = tokens.length(0);
        int width = tokens.length(2);
        Tensor first = probe.see(layer + CLASS, tokens.slice(1, 0, 1).reshape(batch, width));
        Tensor map = probe.see(
                layer + PATCHES, tokens.slice(1, firstPatch, tokens.length(1)).reshape(batch, rows, columns, width));
        if (!first.isTracked() && !map.isTracked()) {
            return tokens;
        }
        // A gradient reaches the parts only if the network goes on from them.
        Tensor start = first.reshape(batch, 1, width);
        Tensor end = map.reshape(batch, -1, width);
        return Tensor.concatenate(
                firstPatch == 1 ? List.of(start, end) : List.of(start, tokens.slice(1, 1, firstPatch), end), 1);
    }
}
