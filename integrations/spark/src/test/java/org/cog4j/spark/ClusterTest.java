package org.cog4j.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.work.Parallel;
import org.cog4j.models.chunk.ChunkLearner;
import org.cog4j.models.chunk.Learner;
import org.cog4j.models.chunk.Participant;
import org.cog4j.models.chunk.Simulation;
import org.cog4j.models.embedding.EmbeddingFit;
import org.cog4j.models.embedding.EmbeddingTrainer;
import org.cog4j.models.embedding.SeedSelection;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.chunk.ChunkDesign;
import org.cog4j.stimuli.chunk.PublishedDesign;
import org.cog4j.stimuli.tower.Towers;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Compares one process with a cluster of two executor processes. All tests share it, since it is slow to start. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(300) // Spark would wait for ever for executors that failed to start.
class ClusterTest {
    private static final int LAST = Integer.MAX_VALUE;
    private static final Labels OBJECTS = Labels.numbered("object", 12, 2);

    private static SparkSession spark;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        spark = SparkSession.builder()
                .master(TwoExecutors.MASTER)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "200s")
                .config("spark.task.maxFailures", 2)
                .getOrCreate();
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @Test
    void eachRepeatIsATaskWithOneThreadInAnotherProcess() {
        List<long[]> seen = SparkRepeats.on(spark).run(6, i -> new long[] {
            i,
            TaskContext.getPartitionId(),
            Parallel.threads(),
            ProcessHandle.current().pid()
        });

        for (int i = 0; i < 6; i++) {
            assertThat(seen.get(i)).startsWith(i, i, 1);
        }
        assertThat(seen.stream().map(task -> task[3]).distinct())
                .hasSize(2)
                .doesNotContain(ProcessHandle.current().pid());
        assertThatThrownBy(() -> SparkRepeats.on(spark).run(0, i -> i)).hasMessageContaining("at least 1");
    }

    @Test
    void featuresOfAFolderComeBackFromParquet() throws IOException {
        Path images = pictures(19);
        Path loads = Files.createDirectory(folder.resolve("loads"));
        SparkFeatures features = SparkFeatures.on(spark, notingLoads(model(), loads.toString()));
        String parquet = folder.resolve("features").toString();

        features.extract(Path.of("").toAbsolutePath().relativize(images))
                .write()
                .parquet(parquet);
        Patterns early = SparkFeatures.toPatterns(features.withLayer("layer2").extract(images));

        Patterns expected = model().make().features(Images.read(images));
        Dataset<Row> saved = spark.read().parquet(parquet);
        assertSame(SparkFeatures.toPatterns(saved), expected);
        assertSame(SparkFeatures.toPatterns(saved.where("index in (11, 2)")), expected.selectRows(2, 11));
        assertSame(early, model().make().features(Images.read(images), "layer2"));
        try (Stream<Path> notes = Files.list(loads)) {
            assertThat(notes.map(note -> note.getFileName().toString().split("-", 2)[0]))
                    .as("the processes that loaded the model")
                    .hasSize(2)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void unlabelledImagesKeepTheirPlacesThroughSeveralChunksOfATask() {
        Recipe<Images> images = () -> Images.of(Labels.positional(531), i -> noise(i));
        Dataset<Row> features = SparkFeatures.on(spark, model()).extract(images);

        assertSame(SparkFeatures.toPatterns(features), model().make().features(images.make()));
    }

    @Test
    void anUnreadableImageFailsTheJobByName() throws IOException {
        Path images = pictures(3);
        Path broken = Files.writeString(images.resolve("broken.png"), "no picture");
        Dataset<Row> features = SparkFeatures.on(spark, model()).extract(images);
        Path parquet = folder.resolve("features");

        assertThatThrownBy(() -> SparkFeatures.toPatterns(features))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage(broken + ": is not a JPEG or PNG image");
        assertThatThrownBy(() -> features.write().parquet(parquet.toString()))
                .hasStackTraceContaining(broken + ": is not a JPEG or PNG image");
        assertThat(parquet.toFile().list()).noneMatch(name -> name.endsWith(".parquet") || name.equals("_SUCCESS"));
    }

    @Test
    void aFolderThatChangesFailsTheJob() throws IOException {
        Path images = pictures(3);
        Dataset<Row> features = SparkFeatures.on(spark, model()).extract(images);
        Files.move(images.resolve("face 0.png"), images.resolve("face 9.png"));

        assertThatThrownBy(() -> SparkFeatures.toPatterns(features))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("every machine must see the same images");
    }

    @Test
    void tablesThatAreNoPatternsAreRefused() {
        assertRefused("select 0 index, 'a' label, array(1d) features", "features array<double>");
        assertRefused("select 0 index, 'a' label, cast(null as array<float>) features", "'a' has no index or no");
        assertRefused("select 1 index, string(null) label, array(1f) features", "1 stands in the place of 0");
        assertRefused("select int(id) index, 'a' label, array(1f) features from range(2)", "the same label 'a'");
    }

    @Test
    void seedsGiveTheFitsOfOneProcess() {
        assertSameSeeds(() -> EmbeddingTrainer.vice().withEpochs(30).withSeed(Seed.of(5)));
        assertSameSeeds(() -> EmbeddingTrainer.guided(objectFeatures()).withEpochs(5));
    }

    @Test
    @Order(LAST - 1)
    void featuresSurviveTheDeathOfAnExecutor() throws Exception {
        Ambush ambush = new Ambush(folder);
        Recipe<Images> towers =
                () -> Towers.of(40, Seed.of(1)).withImageSize(32).images();
        Dataset<Row> features = SparkFeatures.on(spark, model()).extract(() -> {
            Images all = towers.make();
            return Images.of(all.labels(), i -> {
                if (i == 22) {
                    ambush.pass();
                }
                return all.get(i);
            });
        });
        String parquet = folder.resolve("features").toString();

        Patterns saved = ambush.during(() -> {
            features.write().parquet(parquet);
            TwoExecutors.launch(spark.sparkContext(), "3");
            return SparkFeatures.toPatterns(spark.read().parquet(parquet));
        });

        assertSame(saved, model().make().features(towers.make()));
    }

    @Test
    @Order(LAST)
    void participantsSurviveTheDeathOfAnExecutor() throws Exception {
        Ambush ambush = new Ambush(folder);
        Recipe<Simulation> simulation = () -> Simulation.of(ChunkDesign.of(PublishedDesign.BASE))
                .withParticipants(6)
                .withSeed(Seed.of(3));
        Recipe<Learner> learner = () -> ChunkLearner.PARTICIPANT.withStepsPerShape(100);

        List<double[]> ratios = ambush.during(() -> SparkRepeats.on(spark).simulate(simulation, learner, one -> {
            if (TaskContext.getPartitionId() == 3) {
                ambush.pass();
            }
            return one.logRatios();
        }));

        assertThat(ratios)
                .containsExactlyElementsOf(simulation.make().run(learner.make()).participants().stream()
                        .map(Participant::logRatios)
                        .toList());
        assertThat(ratios.get(0)).isNotEqualTo(ratios.get(1));
    }

    private static void assertSameSeeds(Recipe<EmbeddingTrainer<?>> trainer) {
        SeedSelection actual = SparkRepeats.on(spark).trainSeeds(trainer, ClusterTest::trials, 3);
        SeedSelection expected = trainer.make().trainSeeds(trials(), 3);

        assertThat(actual.reproducibility()).isEqualTo(expected.reproducibility());
        for (int seed = 0; seed < 3; seed++) {
            EmbeddingFit fit = expected.fits().get(seed);
            assertThat(fit.unseen()).containsExactly(11);
            assertThat(actual.fits().get(seed)).usingRecursiveComparison().isEqualTo(fit);
        }
    }

    private static void assertSame(Patterns actual, Patterns expected) {
        assertThat(actual.labels()).isEqualTo(expected.labels());
        assertThat(actual.toMatrix().data).isEqualTo(expected.toMatrix().data);
        assertThat(expected.row(0)).isNotEqualTo(expected.row(1));
    }

    private static void assertRefused(String query, String message) {
        assertThatThrownBy(() -> SparkFeatures.toPatterns(spark.sql(query)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    private static Recipe<VisionModel> model() {
        String tiny = Path.of("../../models/src/test/resources/networks/transformers-resnet")
                .toAbsolutePath()
                .toString();
        return () -> VisionModel.read(Path.of(tiny)).withImageSize(32);
    }

    private static Recipe<VisionModel> notingLoads(Recipe<VisionModel> model, String notes) {
        return () -> {
            try {
                Files.createTempFile(Path.of(notes), ProcessHandle.current().pid() + "-", "");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return model.make();
        };
    }

    private Path pictures(int count) throws IOException {
        Path images = Files.createDirectory(folder.resolve("images"));
        IntStream.range(0, count).forEach(i -> noise(i).write(images.resolve("face " + i + ".png")));
        return images;
    }

    private static Image noise(int index) {
        byte[] rgb = new byte[8 * 8 * 3];
        Seed.of(index).generator().nextBytes(rgb);
        return Image.of(8, 8, rgb);
    }

    /** The odd one is of the other parity. No trial shows the last object. */
    private static Triplets trials() {
        int[][] trials = new int[1200][];
        Arrays.setAll(trials, i -> {
            int first = i % 9;
            return new int[] {first, first + 2, (first + 1) % 2 + 2 * (i % 5)};
        });
        return Triplets.of(OBJECTS, trials);
    }

    private static Patterns objectFeatures() {
        double[][] rows = new double[OBJECTS.size()][];
        Arrays.setAll(rows, i -> new double[] {i % 2, 1 - i % 2, i / 10.0});
        return Patterns.of(OBJECTS, rows);
    }
}
