package org.cog4j.examples.study;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Report;

/**
 * One run of a study, and the folder that it fills. Work in progress is kept in a subfolder until the run finishes, so the
 * same run, started again after an interruption, goes on from there. Not thread-safe.
 */
public final class StudyRun {

    private static final String FIGURES = "results.json";

    private final Scale scale;
    private final Seed seed;
    private final Path folder;
    private final ResultFolder results;
    private final Progress progress;
    private final Set<Path> checkpoints = new LinkedHashSet<>();

    private StudyRun(Scale scale, Seed seed, ResultFolder results, Progress progress) {
        this.scale = scale;
        this.seed = seed;
        folder = results.path();
        this.results = results;
        this.progress = progress;
    }

    /**
     * Prepares a run, and writes nothing yet.
     *
     * @param study its name. A run replaces only results of the same name.
     * @throws InvalidInputException if the folder cannot be written or holds another's report, which is better known before the work
     */
    public static StudyRun of(String study, Scale scale, Seed seed, Path folder, Progress progress) {
        Path existing = folder.toAbsolutePath();
        while (existing.getParent() != null && !Files.exists(existing)) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw InvalidInputException.in(existing, "is not a folder in which results can be written");
        }
        ResultFolder results = ResultFolder.of(folder, study);
        results.requireFree(List.of(ResultFolder.REPORT, FIGURES));
        return new StudyRun(scale, seed, results, progress);
    }

    public Scale scale() {
        return scale;
    }

    public Seed seed() {
        return seed;
    }

    public Progress progress() {
        return progress;
    }

    /** Reports progress under this name, whatever the work calls itself. */
    public Progress progress(String task) {
        return (ownName, done, total) -> progress.update(task, done, total);
    }

    /** Saves a result, such as {@code models/autoencoder.safetensors}, unless a file of the user's is there. */
    public void save(String name, Consumer<Path> writer) {
        results.write(List.of(name), () -> writer.accept(folder.resolve(name)));
    }

    public void saveTable(String name, List<String> header, Iterable<? extends List<?>> rows) {
        save(name, file -> CsvTable.write(file, header, rows));
    }

    /** Saves a network, which takes a folder. */
    public void saveNetwork(String name, VisionModel network) {
        results.write(
                List.of(name + "/model.safetensors", name + "/config.json"), () -> network.write(folder.resolve(name)));
    }

    /** Returns the place for a trainer's folder of checkpoints, or for one file. The name must change with all that the scale and seed leave open. */
    public Path checkpoint(String name) {
        Path file =
                folder.resolve("unfinished-" + scaleName() + "-" + seed.value()).resolve(name);
        checkpoints.add(file);
        return file;
    }

    /** Does some work, unless an interrupted run has left its result. The name is as for {@link #checkpoint}. */
    public Patterns once(String name, Supplier<Patterns> work) {
        Path file = checkpoint(name + ".npz");
        if (!Files.exists(file)) {
            work.get().write(file);
        }
        return Patterns.read(file);
    }

    /** Writes {@code report.html} and {@code results.json}, and clears the work in progress away. */
    public StudyResult finish(String finding, Map<String, Double> figures, Report report) {
        Report stamped = report.withFinding(finding).withFact("Scale and seed", scaleName() + ", " + seed.value());
        StudyResult result = new StudyResult(finding, figures, folder.resolve(ResultFolder.REPORT));
        Map<String, Object> json =
                Map.of("figures", result.figures(), "report", result.report().toString());
        stamped.withFile(
                        FIGURES,
                        temporary -> new ObjectMapper()
                                .writerWithDefaultPrettyPrinter()
                                .writeValue(temporary.toFile(), new TreeMap<>(json)))
                .writeFolder(results);
        try {
            for (Path checkpoint : checkpoints) {
                delete(checkpoint);
            }
        } catch (IOException e) {
            throw InvalidInputException.in(folder, e);
        }
        // Only an empty folder can be deleted, so anything else in it stays.
        checkpoint("").toFile().delete();
        return result;
    }

    private static void delete(Path checkpoint) throws IOException {
        if (Files.isDirectory(checkpoint, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(checkpoint, "*.safetensors")) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
            // It stays if anything else is in it.
            checkpoint.toFile().delete();
        } else {
            Files.deleteIfExists(checkpoint);
        }
    }

    private String scaleName() {
        return scale.name().toLowerCase(Locale.ROOT);
    }
}
