package org.cog4j.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.volume.Volume;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;

/** Generated data of any size, for {@link Growth}. */
record Samples(Inputs inputs) {
    static final Seed SEED = Seed.of(11);
    private static final int CAUSES = 8;

    Path file(String name) {
        return inputs.folder().resolve("growth").resolve(name);
    }

    Path saved(String name, Consumer<Path> writer) {
        writer.accept(file(name));
        return file(name);
    }

    Path photographs(int count) {
        try {
            return inputs.images(count, 175, 175, "jpg");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Saves images, and returns their files. */
    List<Path> pictures(String name, Images images) {
        return each(images.size(), i -> saved(name + "/" + i + ".png", images.get(i)::write));
    }

    /** A table of answers to 100 stimuli, beside which lie a model's. */
    Path answers(int people) {
        return BehaviourJobs.trials(inputs.folder(), people, 100, 100);
    }

    static Labels labels(int count) {
        return Labels.of(each(count, Integer::toString));
    }

    /** Each channel is noise plus one of a few causes, which are the same for every seed. */
    static Patterns patterns(int rows, int columns, int seed) {
        UniformRandomProvider causes = SEED.generator();
        UniformRandomProvider noise = SEED.derive(seed).generator();
        Patterns.Builder patterns = Patterns.builder(labels(rows));
        float[] row = new float[columns];
        for (int i = 0; i < rows; i++) {
            double[] own = causes.doubles(CAUSES).toArray();
            for (int j = 0; j < columns; j++) {
                row[j] = (float) own[j % CAUSES] + 2 * noise.nextFloat();
            }
            patterns.add(row);
        }
        return patterns.build();
    }

    /** Four runs of each condition. */
    static Patterns measurements(int conditions, int channels) {
        return patterns(4 * conditions, channels, 0)
                .withDescriptor("image", each(4 * conditions, i -> Integer.toString(i % conditions)))
                .withDescriptor("run", each(4 * conditions, i -> Integer.toString(i / conditions)));
    }

    static Rdm rdm(int conditions, int seed) {
        return RdmEstimator.correlation()
                .estimate(patterns(conditions, 64, seed))
                .withName("rdm" + seed);
    }

    static Rdms rdms(int count, int conditions) {
        return Rdms.of(each(count, i -> rdm(conditions, i)));
    }

    static List<Rdm> models(int count, int conditions) {
        return each(count, i -> rdm(conditions, -1 - i));
    }

    static Volume brain(int slices, int frames) {
        float[] values = new float[20 * 20 * slices * frames];
        UniformRandomProvider random = SEED.generator();
        for (int i = 0; i < values.length; i++) {
            values[i] = 1 + random.nextFloat();
        }
        return Volume.of(frames == 1 ? List.of(20, 20, slices) : List.of(20, 20, slices, frames), values);
    }

    static Embedding embedding(int objects, int dimensions) {
        UniformRandomProvider random = SEED.derive(dimensions).generator();
        double[][] weights = new double[objects][dimensions];
        for (double[] row : weights) {
            Arrays.setAll(row, d -> random.nextDouble() < 2.0 / (d + 4) ? 2 * random.nextDouble() : 0);
        }
        return Embedding.of(labels(objects), weights);
    }

    static Triplets triplets(int objects, int count) {
        return TripletSampler.SOFTMAX.sample(embedding(objects, 30).weights(), count, SEED);
    }

    static ChunkExperiment experiment(int scenes) {
        return ChunkDesign.of(PublishedDesign.BASE).withScenes(scenes).sample(SEED);
    }

    static FaceSet faces(int count) {
        return FaceSet.of(FaceDesign.RANDOM, Photographer.of(FaceModel.builtIn(), 227), count, SEED);
    }

    /** Draws the images now, so that drawing is not timed. */
    static Images held(Images images) {
        return Images.of(images.labels(), each(images.size(), images::get)::get);
    }

    static <T> List<T> each(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }
}
