package org.cog4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.ResultFolder;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.Refiner;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.FaceModel;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "infer",
        description = "Infer the shape, texture, pose and light of the face in each image.",
        footer = "  cog4j faces infer face.png --out inferred")
final class FaceInferCommand extends Subcommand {
    private static final int SIDE = 384;
    private static final String REDRAWN = "-redrawn";
    private static final String FRONTAL = "-frontal";

    @Parameters(arity = "1..*", paramLabel = "IMAGE", description = "JPEG or PNG files.")
    List<Path> files = List.of();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Save each face as NAME-redrawn.png, NAME-frontal.png and the mesh NAME.ply.")
    @Nullable
    Path out;

    @Option(names = "--refine", description = "Refine each answer by analysis by synthesis, in a few seconds.")
    boolean refine;

    @Mixin
    FaceWeightsOptions weights;

    @Mixin
    FaceModelOption faceModel;

    @Override
    Output run(Progress progress) {
        Eig eig = weights.read();
        Optional<FaceModel> model = refine || out != null || faceModel.path != null
                ? Optional.of(eig.restrict(faceModel.read()))
                : Optional.empty();
        List<String> names = out == null ? List.of() : ImageFiles.names(files);
        Function<Image, Optional<Portrait>> infer = refine ? Refiner.of(eig, model.orElseThrow())::infer : eig::infer;
        List<Optional<Portrait>> seen = ImageFiles.map(files, infer, progress);
        if (out != null) {
            save(Photographer.of(model.orElseThrow(), SIDE), seen, names, resultFolder(out), progress);
        }
        TextTable table = new TextTable(List.of("Image", "Yaw", "Pitch", "Light azimuth", "Light elevation"));
        List<Map<String, @Nullable Object>> faces = new ArrayList<>();
        for (int i = 0; i < seen.size(); i++) {
            faces.add(fields(files.get(i), seen.get(i)));
            table.add(row(files.get(i), seen.get(i)));
        }
        Output output = new Output().field("faces", faces).lines(table::toString);
        if (seen.stream().anyMatch(Optional::isEmpty)) {
            output = output.line(
                    "A face must be whole and upright, and span a third of the image. The networks know only rendered faces.");
        }
        return out == null || seen.stream().allMatch(Optional::isEmpty)
                ? output
                : output.line("Saved pictures and meshes to " + out);
    }

    private static void save(
            Photographer photographer,
            List<Optional<Portrait>> seen,
            List<String> names,
            ResultFolder results,
            Progress progress) {
        Map<String, Consumer<Path>> writers = new LinkedHashMap<>();
        for (int i = 0; i < seen.size(); i++) {
            String name = names.get(i);
            seen.get(i).ifPresent(portrait -> {
                writers.put(
                        name + REDRAWN + ".png",
                        file -> photographer.image(portrait).write(file));
                writers.put(
                        name + FRONTAL + ".png",
                        file -> photographer
                                .image(portrait.withView(View.FRONTAL))
                                .write(file));
                writers.put(name + ".ply", file -> photographer.model().writeMesh(portrait.face(), file));
            });
        }
        if (!writers.isEmpty()) {

            List<Map.Entry<String, Consumer<Path>>> files = List.copyOf(writers.entrySet());
            results.write(
                    writers.keySet(),
                    () -> Parallel.forEach(
                            "Saving",
                            files.size(),
                            progress,
                            i -> files.get(i)
                                    .getValue()
                                    .accept(results.path().resolve(files.get(i).getKey()))));
        }
    }

    private static Map<String, @Nullable Object> fields(Path file, Optional<Portrait> seen) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", file.toString());
        fields.put("found", seen.isPresent());
        fields.put("shape", seen.map(portrait -> portrait.face().shape()).orElse(null));
        fields.put("texture", seen.map(portrait -> portrait.face().texture()).orElse(null));
        Optional<View> view = seen.map(Portrait::view);
        fields.put("yaw", view.map(View::yaw).orElse(null));
        fields.put("pitch", view.map(View::pitch).orElse(null));
        fields.put("lightAzimuth", view.map(View::lightAzimuth).orElse(null));
        fields.put("lightElevation", view.map(View::lightElevation).orElse(null));
        fields.put("relief", seen.map(Portrait::relief).orElse(null));
        return fields;
    }

    private static List<String> row(Path file, Optional<Portrait> seen) {
        return seen.map(Portrait::view)
                .map(view -> List.of(
                        file.toString(),
                        degrees(view.yaw()),
                        degrees(view.pitch()),
                        degrees(view.lightAzimuth()),
                        degrees(view.lightElevation())))
                .orElse(List.of(file.toString(), "no face", "", "", ""));
    }

    private static String degrees(double angle) {
        return Numbers.fixed(angle, 0) + "°";
    }
}
