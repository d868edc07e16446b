package org.cog4j.cli;

import java.util.Map;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Progress;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.morphable.FaceModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "faces",
        description = "Faces of a morphable model, at random or as in the experiments on inverse graphics.",
        footer = "  cog4j stimuli faces --design identity-by-view --count 175 --out faces")
final class FaceStimuliCommand extends Subcommand {
    @Option(names = "--count", required = true, paramLabel = "N", description = "The number of pictures.")
    int count;

    @Mixin
    ExportOption out;

    @Option(
            names = "--design",
            paramLabel = "D",
            converter = Designs.class,
            description = "random (the default), identity-by-view, textured-pairs, sculpture-pairs, fish-eye-pairs,"
                    + " hollow-light or hollow-depth.")
    FaceDesign design = FaceDesign.RANDOM;

    @Option(names = "--clutter", description = "Show each face at a random size and place on clutter.")
    boolean clutter;

    @Mixin
    FaceModelOption faceModel;

    @Option(names = "--image-size", paramLabel = "N", description = "Pixels a side. Default: 227.")
    int imageSize = 227;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the people and their views. Default: 0.")
    long seed;

    @Override
    Output run(Progress progress) {
        FaceModel model = faceModel.read();
        FaceSet faces = FaceSet.of(design, Photographer.of(model, imageSize), count, Seed.of(seed));
        Export.of(clutter ? faces.onClutter() : faces)
                .withSettings(settings(model))
                .withProgress(progress)
                .write(out.folder);
        return out.output(count)
                .line("Saved " + Numbers.count(count, "face") + " and the ground truth to " + out.folder);
    }

    /** The face model goes by its name, since its path may name the user. */
    private Map<String, Object> settings(FaceModel model) {
        Map<String, Object> settings = out.settings();
        settings.put("--face-model", model.name());
        return settings;
    }

    static final class Designs extends Choices<FaceDesign> {
        Designs() {
            super(FaceDesign.class);
        }
    }
}
