package org.cog4j.nd4j;

import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.commons.rng.sampling.ArraySampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.Require;
import org.cog4j.core.random.Seed;
import org.cog4j.nd4j.internal.Host;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.dataset.api.DataSetPreProcessor;
import org.nd4j.linalg.dataset.api.iterator.DataSetIterator;

/**
 * Feeds images and their targets to Deeplearning4j. Each batch is made when it is asked for, on all cores.
 *
 * <pre>{@code
 * network.fit(ImageIterator.shuffled(towers.images(), towers.outcomes(), 32, Seed.of(1)), 5);
 * }</pre>
 *
 * A batch's features are as from {@link Nd4jArrays#of(Images)}: floats from 0 to 1, of shape [images, 3, height, width].
 * Its labels are the targets, as floats of shape [images, outputs], and its example metadata are the images' names. The last
 * batch may be smaller. One thread may use an iterator at a time, and it cannot be serialised.
 */
@SuppressWarnings("serial")
public final class ImageIterator implements DataSetIterator {
    private final Images images;
    private final Patterns targets;
    private final int batchSize;
    private final @Nullable Seed seed;
    private @Nullable DataSetPreProcessor preProcessor;
    private int epoch;
    private int[] order;
    private int position;

    private ImageIterator(Images images, Patterns targets, int batchSize, @Nullable Seed seed) {
        targets.labels().match(images.labels(), "the targets", "the images");
        this.images = images;
        this.targets = targets.alignTo(images.labels());
        this.batchSize = Require.atLeast("the batch size", batchSize, 1);
        this.seed = seed;
        order = order(images.size(), seed, 0);
    }

    /** Keeps the images' order, as for scoring. Targets are matched to images by label. */
    public static ImageIterator inOrder(Images images, Patterns targets, int batchSize) {
        return new ImageIterator(images, targets, batchSize, null);
    }

    /** Gives each epoch its own order, which depends only on the seed and the epoch. Targets are matched by label. */
    public static ImageIterator shuffled(Images images, Patterns targets, int batchSize, Seed seed) {
        return new ImageIterator(images, targets, batchSize, seed);
    }

    @Override
    public boolean hasNext() {
        return position < order.length;
    }

    @Override
    public DataSet next() {
        return next(batchSize);
    }

    @Override
    public DataSet next(int count) {
        if (!hasNext()) {
            throw new NoSuchElementException("the epoch is over; reset() starts the next");
        }
        int[] items = Arrays.copyOfRange(
                order,
                position,
                position + Math.min(Require.atLeast("the batch size", count, 1), order.length - position));
        List<String> names = Arrays.stream(items).mapToObj(images.labels()::get).toList();
        DataSet batch =
                new DataSet(Nd4jArrays.of(Images.of(Labels.of(names), i -> images.get(items[i]))), targets(items));
        batch.setExampleMetaData(names);
        if (preProcessor != null) {
            preProcessor.preProcess(batch);
        }
        position += items.length;
        return batch;
    }

    /** Starts the next epoch, unless this one has not begun. */
    @Override
    public void reset() {
        if (position > 0) {
            order = order(images.size(), seed, ++epoch);
            position = 0;
        }
    }

    @Override
    public boolean resetSupported() {
        return true;
    }

    @Override
    public boolean asyncSupported() {
        return true;
    }

    @Override
    public int batch() {
        return batchSize;
    }

    /** Returns the number of values in the first image. */
    @Override
    public int inputColumns() {
        Image first = images.get(0);
        return 3 * first.width() * first.height();
    }

    @Override
    public int totalOutcomes() {
        return targets.columns();
    }

    @Override
    public void setPreProcessor(@Nullable DataSetPreProcessor preProcessor) {
        this.preProcessor = preProcessor;
    }

    @Override
    public @Nullable DataSetPreProcessor getPreProcessor() {
        return preProcessor;
    }

    /** Returns null, which tells Deeplearning4j that the outputs have no names. */
    @Override
    public @Nullable List<String> getLabels() {
        return null;
    }

    private INDArray targets(int[] items) {
        int outputs = targets.columns();
        float[] values = new float[items.length * outputs];
        for (int at = 0; at < values.length; at++) {
            values[at] = (float) targets.get(items[at / outputs], at % outputs);
        }
        INDArray array = Host.blank(DataType.FLOAT, items.length, outputs);
        Host.write(values, array, 0);
        return array;
    }

    private static int[] order(int count, @Nullable Seed seed, int epoch) {
        int[] natural = PermutationSampler.natural(count);
        return seed == null ? natural : ArraySampler.shuffle(seed.derive(epoch).generator(), natural);
    }
}
