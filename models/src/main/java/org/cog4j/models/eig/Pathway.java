package org.cog4j.models.eig;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.train.BatchLoop;
import org.cog4j.core.train.ImageLoader;
import org.cog4j.core.work.Progress;
import org.cog4j.models.eig.InverseNetwork.Activity;
import org.jspecify.annotations.Nullable;

/** Stage 1, if there is one, and stage 2 after it. */
record Pathway(@Nullable Segmenter segmenter, InverseNetwork network) implements FaceLayers {
    private static final int BATCH_SIZE = 32;

    Optional<Image> attend(Image image) {
        return segmenter == null ? Optional.of(whole(image)) : segmenter.attend(image, network.design.side());
    }

    /** For an image that is known to show a face: if stage 1 misses it, stage 2 sees everything. */
    Image attendAnyway(Image image) {
        return attend(image).orElseGet(() -> whole(image));
    }

    /**
     * Returns the mean of the answers to an attended image and to its mirror image, laid out as {@link Causes}. The log odds
     * of a face are the lower of stage 2's and the verifier's.
     */
    float[] causesOf(Image attended, Verifier verifier) {
        try (Scope scope = Scope.on(network.backend)) {
            Tensor both = Blocks.loader(attended.width()).load(i -> i == 0 ? attended : attended.mirrored(), 0, 1);
            Activity activity = network.forward(both, Pass.inference());
            Tensor outputs = activity.outputs();
            Causes causes = new Causes(network.design);
            float[] row = outputs.slice(0, 0, 1).toArray();
            float[] other = causes.mirrored(outputs.slice(0, 1, 2).toArray());
            for (int i = 0; i < row.length; i++) {
                row[i] = (row[i] + other[i]) / 2;
            }
            row[causes.presence] = Math.min(
                    row[causes.presence],
                    verifier.forward(activity, Pass.inference()).mean().item());
            return row;
        }
    }

    @Override
    public List<Patterns> features(Images images) {
        return features(images, Progress.NONE);
    }

    List<Patterns> features(Images images, Progress progress) {
        List<Patterns.Builder> layers = IntStream.range(0, 3)
                .mapToObj(layer -> Patterns.builder(images.labels()))
                .toList();
        ImageLoader loader = Blocks.loader(network.design.side());
        BatchLoop.of(images.size(), BATCH_SIZE)
                .withProgress("Extracting features", progress)
                .run(network.backend, items -> {
                    Activity activity =
                            network.forward(loader.load(i -> attendAnyway(images.get(i)), items), Pass.inference());
                    add(layers.get(0), activity.topConvolution());
                    add(layers.get(1), activity.dense());
                    add(layers.get(2), activity.intrinsic().slice(1, 0, network.design.identityLatents()));
                });
        return layers.stream().map(Patterns.Builder::build).toList();
    }

    private static void add(Patterns.Builder layer, Tensor batch) {
        layer.addRows(batch.toArray(), batch.length(0));
    }

    private Image whole(Image image) {
        return Window.whole(image).of(image, network.design.side());
    }
}
