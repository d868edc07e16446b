package org.cog4j.stimuli.export;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.cog4j.core.format.Npy;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.work.Parallel;
import org.cog4j.stimuli.render.Geometry;
import org.jspecify.annotations.Nullable;

/** The layout and the content of one export. */
final class ExportFiles {
    private static final String IMAGES = "images";
    private static final String MASKS = "masks";
    private static final String DEPTH = "depth";
    private static final String NORMALS = "normals";
    private static final String OBJECTS = "objects";
    private static final String TRIALS = "trials";
    private static final String DESIGN = "design";
    private static final String TABLE = "truth.csv";
    private static final String FRAMES = "frames.csv";
    private static final String MANIFEST = "manifest.jsonl";

    /** The manifest is the last to appear and the first to go, so that it never stands beside other stimuli. */
    static final List<String> ALL =
            List.of(IMAGES, MASKS, DEPTH, NORMALS, OBJECTS, DESIGN, TRIALS, FRAMES, TABLE, MANIFEST);

    /** What is the same file name on every system and in a web address. */
    private static final Pattern PORTABLE = Pattern.compile("[A-Za-z0-9][\\w.-]*");

    private static final int ITEMS_FOR_EACH_THREAD = 64;

    private interface Item {
        void write(int index) throws IOException;
    }

    private final Export.Plan plan;
    private final Images images;
    private final List<String> imageFiles;
    private final List<String> maskFiles;
    private final List<String> folders = new ArrayList<>(List.of(IMAGES));
    private final @Nullable ParticipantFiles trials;

    /** Checks the settings. */
    ExportFiles(Export.Plan plan) {
        this.plan = plan;
        images = plan.set.images();
        imageFiles = paths(IMAGES, images);
        maskFiles = plan.masks == null ? List.of() : paths(MASKS, plan.masks);
        trials = plan.design == null ? null : lists(plan.design);
        folders.addAll(plan.masks == null ? List.of() : List.of(MASKS));
        if (plan.set instanceof RoomSet) {
            folders.addAll(List.of(DEPTH, OBJECTS));
        } else if (plan.geometry) {
            folders.addAll(List.of(DEPTH, NORMALS, OBJECTS));
        }
        folders.addAll(plan.set instanceof ChunkSet ? List.of(DESIGN) : List.of());
        folders.addAll(trials == null ? List.of() : List.of(TRIALS));
    }

    private ParticipantFiles lists(TrialDesign design) {
        return plan.set instanceof ChunkSet chunks
                ? new ChunkLists(design, chunks)
                : new TrialLists(design, plan.set, imageFiles, maskFiles);
    }

    List<String> entries() {
        List<String> entries = new ArrayList<>(folders);
        entries.addAll(plan.set instanceof RoomSet ? List.of(FRAMES) : List.of());
        entries.addAll(List.of(TABLE, MANIFEST));
        return entries;
    }

    void writeTo(Path root) throws IOException {
        for (String folder : folders) {
            Files.createDirectory(root.resolve(folder));
        }
        forEach("Writing stimuli", images.size(), i -> writeStimulus(root, i));
        Images masks = plan.masks;
        if (masks != null) {
            forEach(
                    "Writing masks",
                    masks.size(),
                    i -> create(root, maskFiles.get(i), masks.get(i).toPng()));
        }
        if (plan.set instanceof ChunkSet chunks) {
            chunks.writeDesign(root.resolve(DESIGN));
        }
        if (plan.set instanceof RoomSet rooms) {
            rooms.writeFrames(root.resolve(FRAMES), imageFiles);
        }
        ParticipantFiles lists = trials;
        if (lists != null) {
            forEach("Writing trial lists", lists.participants(), i -> lists.write(root.resolve(TRIALS), i));
        }
        Records.writeCsv(
                root.resolve(TABLE),
                images.size(),
                i -> headed("label", images.labels().get(i), plan.set.row(i)));
        Records.writeJsonLines(
                root.resolve(MANIFEST), images.size(), i -> headed("file", imageFiles.get(i), plan.set.truth(i)));
    }

    private void writeStimulus(Path root, int index) throws IOException {
        create(root, imageFiles.get(index), images.get(index).toPng());
        String name = "/" + images.labels().get(index) + ".npy";
        if (plan.set instanceof RoomSet rooms) {
            Layout layout = rooms.layout(index);
            create(root, DEPTH + name, layout.depth().toNpy());
            create(root, OBJECTS + name, layout.masks().toNpy());
        } else if (plan.geometry) {
            Geometry geometry = plan.set.geometry(index);
            create(root, DEPTH + name, Npy.of(geometry.depths(), geometry.height(), geometry.width()));
            create(root, NORMALS + name, Npy.of(geometry.normals(), geometry.height(), geometry.width(), 3));
            create(root, OBJECTS + name, Npy.of(geometry.bodies(), geometry.height(), geometry.width()));
        }
    }

    private void forEach(String task, int count, Item item) throws IOException {
        plan.progress.update(task, 0, count);
        for (int done = 0, step; done < count; done += step) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the export was interrupted");
            }
            int first = done;
            step = (int) Math.min(count - done, (long) ITEMS_FOR_EACH_THREAD * Parallel.threads());
            try {
                Parallel.forEach(step, i -> writeUnchecked(item, first + i));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
            plan.progress.update(task, done + step, count);
        }
    }

    private static void writeUnchecked(Item item, int index) {
        try {
            item.write(index);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** On some systems two labels that differ in letter case are one file, which must not be overwritten. */
    private static void create(Path root, String path, byte[] content) throws IOException {
        Files.write(root.resolve(path), content, CREATE_NEW);
    }

    private static Map<String, Object> headed(String name, String value, Map<String, Object> rest) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of(name, value));
        rest.forEach(fields::putIfAbsent);
        return fields;
    }

    private static List<String> paths(String folder, Images images) {
        for (String label : images.labels()) {
            if (!PORTABLE.matcher(label).matches()) {
                throw new InvalidInputException(
                        "the label '" + label
                                + "' cannot be a file name; use letters from a to z and digits, and after the first also _ . -");
            }
        }
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return folder + "/" + images.labels().get(index) + ".png";
            }

            @Override
            public int size() {
                return images.size();
            }
        };
    }
}
