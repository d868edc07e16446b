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
import java.util.regex.Pattern;
import org.cog4j.core.format.Npy;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/** The layout and the content of one export. */
final class ExportFiles {
    private static final String IMAGES = "images";
    private static final String MASKS = "masks";

    private static final String TRIALS = "trials";

    private static final String TABLE = "truth.csv";

    private static final String MANIFEST = "manifest.jsonl";

    /** The manifest is the last to appear and the first to go, so that it never stands beside other stimuli. */
    static final List<String> ALL = List.of(
            IMAGES,
            MASKS,
            Extras.DEPTH,
            Extras.NORMALS,
            Extras.OBJECTS,
            Extras.DESIGN,
            TRIALS,
            Extras.FRAMES,
            TABLE,
            MANIFEST);

    /** What is the same file name on every system and in a web address. */
    private static final Pattern PORTABLE = Pattern.compile("[A-Za-z0-9][\\w.-]*");

    private interface Item {
        void write(int index) throws IOException;
    }

    private final Export.Plan plan;
    private final Extras extras;
    private final Images images;
    private final List<String> imageFiles;
    private final List<String> maskFiles;
    private final List<String> folders = new ArrayList<>(List.of(IMAGES));
    private final @Nullable ParticipantFiles trials;

    /** Checks the settings. */
    ExportFiles(Export.Plan plan) {
        this.plan = plan;
        extras = Extras.of(plan.set, plan.geometry);
        images = plan.set.images();
        imageFiles = paths(IMAGES, images);
        maskFiles = plan.masks == null ? List.of() : paths(MASKS, plan.masks);
        trials = plan.design == null ? null : lists(plan.design);
        folders.addAll(plan.masks == null ? List.of() : List.of(MASKS));
        folders.addAll(extras.folders());
        folders.addAll(trials == null ? List.of() : List.of(TRIALS));
    }

    private ParticipantFiles lists(TrialDesign design) {
        return extras.lists(design).orElseGet(() -> new TrialLists(design, plan.set, imageFiles, maskFiles));
    }

    List<String> entries() {
        List<String> entries = new ArrayList<>(folders);
        entries.addAll(extras.files());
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
        extras.writeShared(root, imageFiles);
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
        for (Map.Entry<String, Npy> array : extras.arrays(index).entrySet()) {
            create(root, array.getKey() + name, array.getValue().toBytes());
        }
    }

    private void forEach(String task, int count, Item item) throws IOException {
        plan.progress.update(task, 0, count);
        try {
            Parallel.forEach(task, count, plan.progress, i -> writeUnchecked(item, i));
        } catch (UncheckedIOException e) {
            throw e.getCause();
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
        if (!value.equals(rest.getOrDefault(name, value))) {
            throw new InvalidInputException("the ground truth of '" + value + "' has a '" + name
                    + "', which is the export's own word; rename it");
        }
        fields.putAll(rest);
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
