package org.cog4j.cli;

import static org.cog4j.report.Numbers.fixed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.image.Image;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.models.opple.Opple;
import org.cog4j.report.Overlay;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "infer",
        description = "Infer each image's depth, its objects' masks and their places.",
        footer = "  cog4j objects infer room.png --out inferred")
final class ObjectInferCommand extends Subcommand {
    private static final String MASK = "-mask";
    private static final String DEPTH = "-depth";

    /** An image's size, and the image and its layout at the model's, which are small enough to hold for all. */
    private record Seen(int width, int height, Image image, Layout layout) {}

    @Parameters(arity = "1..*", paramLabel = "IMAGE", description = "JPEG or PNG files.")
    List<Path> files = List.of();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Save NAME-mask.npy and NAME-depth.npy at each image's size, and a small PNG of each.")
    Path out;

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "Networks from 'objects train' or 'study objects'. Default: those for 'stimuli rooms'.")
    @Nullable
    Path weights;

    @Mixin
    BackendOption option;

    @Override
    Output run(Progress progress) {
        Opple opple = read();
        int side = opple.design().imageSize();
        List<String> names = ImageFiles.names(files);
        List<Seen> all = ImageFiles.map(
                files,
                image -> {
                    Image small = image.resize(side, side);
                    return new Seen(image.width(), image.height(), small, shownIn(image, opple.infer(small)));
                },
                progress);
        List<String> saved = names.stream()
                .flatMap(name -> Stream.of(name + MASK, name + DEPTH))
                .flatMap(name -> Stream.of(name + ".npy", name + ".png"))
                .toList();
        resultFolder(out)
                .write(
                        saved,
                        () -> Parallel.forEach("Saving", all.size(), progress, i -> save(all.get(i), names.get(i))));

        TextTable table = new TextTable(List.of("Image", "Object", "Bearing", "Distance"));
        List<Map<String, Object>> scenes = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Layout layout = all.get(i).layout;
            String file = files.get(i).toString();
            for (int object = 1; object <= layout.locations().size(); object++) {
                Location at = layout.locations().get(object - 1);
                table.add(
                        List.of(file, Integer.toString(object), fixed(at.bearing(), 0) + "°", fixed(at.distance(), 2)));
            }
            if (layout.locations().isEmpty()) {
                table.add(List.of(file, "none", "", ""));
            }
            scenes.add(fields(file, names.get(i), layout));
        }
        Output output =
                new Output().field("scenes", scenes).lines(table::toString).line("Saved masks and depth to " + out);
        return weights == null
                ? output.line("The built-in networks know only the pictures of 'stimuli rooms'.")
                : output;
    }

    private Opple read() {
        try (Scope scope = Scope.on(option.backend())) {
            return weights == null ? Opple.builtIn() : Opple.read(weights);
        }
    }

    private void save(Seen seen, String name) {
        Layout layout = seen.layout;
        layout.masks().resize(seen.width, seen.height).write(out.resolve(name + MASK + ".npy"));
        layout.depth().resize(seen.width, seen.height).write(out.resolve(name + DEPTH + ".npy"));
        Overlay.of(seen.image, layout.masks()).write(out.resolve(name + MASK + ".png"));
        Overlay.of(layout.depth(), 0.7, 5).write(out.resolve(name + DEPTH + ".png"));
    }

    private Map<String, Object> fields(String file, String name, Layout layout) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", file);
        fields.put("mask", out.resolve(name + MASK + ".npy").toString());
        fields.put("depth", out.resolve(name + DEPTH + ".npy").toString());
        fields.put(
                "locations",
                layout.locations().stream()
                        .map(at -> List.of(at.right(), at.forward(), at.up()))
                        .toList());
        return fields;
    }

    /** Keeps the slots that the image's own pixels show, and numbers them from 1, so that mask k has the kth location. */
    private static Layout shownIn(Image image, Layout all) {
        int side = all.masks().width();
        Segmentation sampled = all.masks().resize(Math.min(side, image.width()), Math.min(side, image.height()));
        int[] numbers = new int[all.locations().size() + 1];
        List<Location> locations = new ArrayList<>();
        for (int slot = 1; slot < numbers.length; slot++) {
            if (sampled.area(slot) > 0) {
                locations.add(all.locations().get(slot - 1));
                numbers[slot] = locations.size();
            }
        }
        int[] segments =
                IntStream.of(all.masks().toArray()).map(slot -> numbers[slot]).toArray();
        return new Layout(Segmentation.of(side, side, segments), all.depth(), locations);
    }
}
