package org.cog4j.stimuli.export;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;
import org.cog4j.stimuli.chunk.ChunkExperiment;
import org.cog4j.stimuli.chunk.Grid;
import org.cog4j.stimuli.chunk.ShapeSet;

/** The scenes of a chunk experiment. */
record ChunkSet(ChunkExperiment experiment, ShapeSet shapes, int imageSize) implements StimulusSet, Extras {
    @Override
    public Images images() {
        return Images.of(
                experiment.scenes().labels(), i -> draw(experiment.scenes().get(i)));
    }

    Image draw(Arrangement scene) {
        return shapes.draw(scene, experiment.grid(), imageSize);
    }

    @Override
    public Map<String, Object> truth(int index) {
        Arrangement scene = experiment.scenes().get(index);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("shapes", scene.shapes());
        fields.put(
                "cells",
                scene.placements().stream()
                        .map(one -> List.of(one.row(), one.column()))
                        .toList());
        fields.put(
                "chunks",
                experiment.chunksIn(scene).stream().map(Arrangement::shapes).toList());
        return fields;
    }

    @Override
    public Map<String, Object> row(int index) {
        Map<String, Object> columns = new LinkedHashMap<>();
        for (int row = 1; row <= experiment.grid().rows(); row++) {
            for (int column = 1; column <= experiment.grid().columns(); column++) {
                columns.put("r" + row + "c" + column, "");
            }
        }
        experiment
                .scenes()
                .get(index)
                .placements()
                .forEach(one -> columns.replace("r" + one.row() + "c" + one.column(), one.shape()));
        return columns;
    }

    @Override
    public List<String> folders() {
        return List.of(DESIGN);
    }

    @Override
    public Optional<ParticipantFiles> lists(TrialDesign design) {
        return Optional.of(new ChunkLists(design, this));
    }

    @Override
    public void writeShared(Path root, List<String> imageFiles) {
        Path folder = root.resolve(DESIGN);
        experiment.scenes().write(folder.resolve("scenes.csv"));
        experiment.tests().write(folder.resolve("tests.csv"));
        writeAssignment(folder.resolve("shapes.csv"));
        for (String name : experiment.scenes().shapes()) {
            Arrangement alone = new Arrangement(List.of(new Placement(name, 1, 1)));
            shapes.draw(alone, new Grid(1, 1), 256).write(folder.resolve(silhouette(name)));
        }
    }

    void writeAssignment(Path file) {
        CsvTable.write(
                file,
                List.of("shape", "silhouette"),
                experiment.scenes().shapes().stream()
                        .map(name -> List.of(name, silhouette(name)))
                        .toList());
    }

    private String silhouette(String name) {
        return "silhouette" + (shapes.silhouetteOf(name) + 1) + ".png";
    }
}
