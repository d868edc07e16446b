package org.cog4j.stimuli.export;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.cog4j.core.image.Images;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.ShapeSet;
import org.cog4j.stimuli.room.Rooms;
import org.cog4j.stimuli.tower.Towers;
import org.jspecify.annotations.Nullable;

/**
 * Saves stimuli to a folder: {@code images/}, their ground truth as {@code manifest.jsonl} and {@code truth.csv}, and
 * whatever else is asked for. Immutable.
 *
 * <pre>{@code
 * Export.of(towers).withMasks(towers.masks(10)).withTrials(TrialDesign.of(20, seed)).write(Path.of("experiment"));
 * }</pre>
 *
 * Images are made on all cores and none is held. The files do not depend on the number of threads.
 */
public final class Export {
    private final Plan plan;

    /** Changed only while a copy is being made. */
    static final class Plan {
        final StimulusSet set;
        boolean geometry;
        Map<String, Object> settings = Map.of();
        Progress progress = Progress.NONE;

        @Nullable
        Images masks;

        @Nullable
        TrialDesign design;

        Plan(StimulusSet set) {
            this.set = set;
        }
    }

    private Export(Plan plan) {
        this.plan = plan;
    }

    public static Export of(StimulusSet set) {
        return new Export(new Plan(set));
    }

    /** The trials' question is whether a tower falls, and their condition is its size. */
    public static Export of(Towers towers) {
        return of(new TowerSet(towers));
    }

    /**
     * The stimuli are the scenes, drawn this many pixels wide, and {@code design/} holds them and the tests as tables. With
     * trials, each participant gets pictures of their own, since the silhouettes are dealt out anew for each.
     */
    public static Export of(ChunkExperiment experiment, ShapeSet shapes, int imageSize) {
        return of(new ChunkSet(experiment, shapes, imageSize));
    }

    /**
     * Each frame is a stimulus, with its true {@code depth/} along the ray and its {@code objects/} as {@code .npy}. {@code
     * frames.csv} holds the camera's motion, for {@link org.cog4j.core.clip.Clips#read}.
     */
    public static Export of(Rooms rooms) {
        return of(new RoomSet(rooms));
    }

    /** Adds {@code masks/}, the images to show after a stimulus. Each trial then names one, at random. */
    public Export withMasks(Images masks) {
        return with(copy -> copy.masks = masks);
    }

    /** Adds each stimulus's {@link org.cog4j.stimuli.render.Geometry} as {@code .npy}: {@code depth/}, {@code normals/} and {@code objects/}. */
    public Export withGeometry() {
        return with(copy -> copy.geometry = true);
    }

    /** Adds {@code trials/}, with a CSV file for PsychoPy and a JSON file for jsPsych for each participant. */
    public Export withTrials(TrialDesign design) {
        return with(copy -> copy.design = design);
    }

    /** Records in {@code export.json} how the stimuli were made. Values are numbers, booleans, text, or lists of those. */
    public Export withSettings(Map<String, ?> settings) {
        Map<String, Object> sorted = new TreeMap<>(settings);
        return with(copy -> copy.settings = sorted);
    }

    public Export withProgress(Progress progress) {
        return with(copy -> copy.progress = progress);
    }

    /**
     * Writes the export whole or not at all. It replaces all of an earlier export in the folder, and leaves other files alone.
     *
     * @throws org.cog4j.core.io.InvalidInputException before any work, if the trials cannot be balanced, or if a file would
     *     be replaced that no export wrote or that has been changed since
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public void write(Path folder) {
        ExportFiles files = new ExportFiles(plan);
        new Staging(folder, ExportFiles.ALL, files.entries()).write(plan.settings, files::writeTo);
    }

    private Export with(Consumer<Plan> change) {
        Plan copy = new Plan(plan.set);
        copy.geometry = plan.geometry;
        copy.settings = plan.settings;
        copy.progress = plan.progress;
        copy.masks = plan.masks;
        copy.design = plan.design;
        change.accept(copy);
        return new Export(copy);
    }
}
