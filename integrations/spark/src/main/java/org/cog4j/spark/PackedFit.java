package org.cog4j.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.models.embedding.EmbeddingFit;
import org.cog4j.models.embedding.FeatureMap;
import org.jspecify.annotations.Nullable;

/** An {@link EmbeddingFit} on its way to the driver, in types that both of Spark's serialisers can send. */
final class PackedFit implements Serializable {
    private final Item[] weights;
    private final Item @Nullable [] uncertainty;
    private final Double[] losses;
    private final boolean converged;
    private final Integer[] unseen;
    private final byte @Nullable [] featureMap;
    private final Map<String, String> settings;

    PackedFit(EmbeddingFit fit) {
        weights = Item.split(fit.embedding().weights());
        uncertainty = fit.embedding().uncertainty().map(Item::split).orElse(null);
        losses = fit.losses().toArray(Double[]::new);
        converged = fit.converged();
        unseen = fit.unseen().toArray(Integer[]::new);
        featureMap = fit.featureMap().map(PackedFit::save).orElse(null);
        settings = new HashMap<>(fit.settings());
    }

    EmbeddingFit unpack() {
        Embedding embedding = Embedding.of(Item.join(weights));
        return new EmbeddingFit(
                uncertainty == null ? embedding : embedding.withUncertainty(Item.join(uncertainty)),
                Arrays.asList(losses),
                converged,
                Arrays.asList(unseen),
                Optional.ofNullable(featureMap).map(PackedFit::load),
                settings);
    }

    private static byte[] save(FeatureMap map) {
        return withTemporaryFile(file -> {
            map.write(file);
            return Files.readAllBytes(file);
        });
    }

    private static FeatureMap load(byte[] saved) {
        return withTemporaryFile(file -> FeatureMap.read(Files.write(file, saved)));
    }

    private interface FileUse<T> {
        T apply(Path file) throws IOException;
    }

    private static <T> T withTemporaryFile(FileUse<T> use) {
        try {
            Path file = Files.createTempFile("cog4j-feature-map", ".safetensors");
            try {
                return use.apply(file);
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
