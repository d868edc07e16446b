package org.cog4j.spark;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.models.vision.VisionModel;
import org.jspecify.annotations.Nullable;

/**
 * A network's features, computed on a cluster. Each executor loads the model once, for this object and its copies.
 * Immutable.
 *
 * <p>A result has a row for each image: its {@code index} from 0, its {@code label}, which is null for unlabelled images,
 * and its {@code features} as floats. Like any {@code Dataset}, it is computed anew for each action unless it is saved or
 * cached.
 *
 * <pre>{@code
 * SparkFeatures resNet = SparkFeatures.on(spark, () -> VisionModel.pretrained("timm/resnet18.a1_in1k"));
 * resNet.extract(Path.of("/data/images")).write().parquet("/data/features");
 * Patterns features = SparkFeatures.toPatterns(spark.read().parquet("/data/features"));
 * }</pre>
 */
public final class SparkFeatures {
    /** Several for each core, so that none idles long at the end and a lost executor takes little work with it. */
    private static final int TASKS_PER_CORE = 4;

    private static final int MOST_IMAGES_PER_TASK = 1024;

    /** So many images' features are in memory at once. */
    private static final int MOST_IMAGES_PER_CHUNK = 64;

    private final SparkSession spark;
    private final PerExecutor<VisionModel> model;
    private final @Nullable String layer;

    private SparkFeatures(SparkSession spark, PerExecutor<VisionModel> model, @Nullable String layer) {
        this.spark = spark;
        this.model = model;
        this.layer = layer;
    }

    public static SparkFeatures on(SparkSession spark, Recipe<VisionModel> model) {
        return new SparkFeatures(spark, new PerExecutor<>(spark, model), null);
    }

    /** By default it is the {@linkplain VisionModel#pooledLayer pooled one}. */
    public SparkFeatures withLayer(String layer) {
        return new SparkFeatures(spark, model, layer);
    }

    /** Takes the images of {@link Images#read(Path)}, from a folder that every machine has at the same absolute path. */
    public Dataset<Row> extract(Path folder) {
        String absolute = folder.toAbsolutePath().toString();
        return extract(() -> Images.read(Path.of(absolute)));
    }

    /**
     * Takes any images, such as generated ones. The recipe runs once on the driver and once on each executor. The job
     * fails if an executor finds other labels than the driver did.
     */
    public Dataset<Row> extract(Recipe<Images> images) {
        Labels labels = images.make().labels();
        int count = labels.size();
        if (count == 0) {
            throw new InvalidInputException("there are no images");
        }
        int wantedTasks = TASKS_PER_CORE * spark.sparkContext().defaultParallelism();
        int perTask = Math.min(MOST_IMAGES_PER_TASK, divideUp(count, wantedTasks));
        int tasks = divideUp(count, perTask);
        int chunks = tasks * divideUp(perTask, MOST_IMAGES_PER_CHUNK);
        PerExecutor<Images> same = new PerExecutor<>(spark, requiring(images, count, labels.hashCode()));
        return spark.range(0, chunks, 1, tasks)
                .flatMap(rowsOfChunk(model, layer, same, chunks), Encoders.row(FeatureRows.SCHEMA));
    }

    /**
     * Gathers rows on the driver, in the order of their indices. Those with labels may have been filtered.
     *
     * @throws InvalidInputException if a column is missing or of another type, there are no rows or a label is repeated;
     *     also if the rows are still to be computed and an image or the model cannot be read
     */
    public static Patterns toPatterns(Dataset<Row> features) {
        return FeatureRows.collect(features);
    }

    private static Recipe<Images> requiring(Recipe<Images> recipe, int count, int hashOfLabels) {
        return () -> {
            Images images = recipe.make();
            if (images.size() != count || images.labels().hashCode() != hashOfLabels) {
                throw new InvalidInputException("an executor's " + images + " are not the driver's " + count
                        + "; every machine must see the same images, and they must not change during the job");
            }
            return images;
        };
    }

    private static FlatMapFunction<Long, Row> rowsOfChunk(
            PerExecutor<VisionModel> model, @Nullable String layer, PerExecutor<Images> images, int chunks) {
        return chunk -> TaskThreads.limit(() -> {
            Images all = images.get();
            int from = (int) (chunk * all.size() / chunks);
            int to = (int) ((chunk + 1) * all.size() / chunks);
            return rows(model.get(), layer, all, from, to).iterator();
        });
    }

    private static List<Row> rows(VisionModel model, @Nullable String layer, Images all, int from, int to) {
        Images chunk = Images.of(Labels.positional(to - from), i -> all.get(from + i));
        Patterns features = layer == null ? model.features(chunk) : model.features(chunk, layer);
        return IntStream.range(from, to)
                .mapToObj(i -> FeatureRows.of(i, Item.label(all.labels(), i), Item.values(features, i - from)))
                .toList();
    }

    private static int divideUp(int dividend, int divisor) {
        return (dividend - 1) / divisor + 1;
    }
}
