package org.cog4j.examples.study.dimensions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.ObjectList;
import org.cog4j.core.triplet.TripletReadOptions;
import org.cog4j.core.triplet.Triplets;

/** Hebart and colleagues' choices among the THINGS objects, and Mur and colleagues' judgements of 92 pictures. */
final class Things {
    private Things() {}

    /** Reads and checks everything, so that a fault shows before any training. */
    static Experiment read(Path data) {
        Path things = folder(data, "things");
        Path objects92 = folder(data, "objects92");
        Labels objects = ObjectList.read(things.resolve("objects.txt"));
        TripletReadOptions options = TripletReadOptions.DEFAULT.withObjects(objects);
        Triplets test = Triplets.read(things.resolve("repeats.txt"), options);
        Triplets trials = Triplets.read(
                List.of(things.resolve("trials_random.txt"), things.resolve("trials_by_participant.txt")), options);

        Images pictures = Images.read(objects92.resolve("images"));
        IntStream.range(0, pictures.size()).forEach(pictures::get);
        Rdm judged = Rdms.read(objects92.resolve("92_behavRDMs.mat"))
                .alignTo(pictures.labels(), objects92.resolve("images").toString())
                .mean();
        return new Experiment(
                false,
                trials.without(test),
                test,
                rows(things.resolve("spose49.txt"), objects),
                rows(things.resolve("clip_vit_b32.npy"), objects).weights(),
                pictures,
                judged);
    }

    private static Path folder(Path data, String name) {
        if (!Files.isDirectory(data.resolve(name))) {
            throw InvalidInputException.in(data, "has no folder " + name + "; the study needs things and objects92");
        }
        return data.resolve(name);
    }

    private static Embedding rows(Path file, Labels objects) {
        Embedding rows = Embedding.read(file);
        rows.objects().match(objects, file.toString(), "objects.txt");
        return rows.alignTo(objects);
    }
}
