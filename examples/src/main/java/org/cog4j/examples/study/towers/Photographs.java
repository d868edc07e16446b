package org.cog4j.examples.study.towers;

import java.nio.file.Files;
import java.nio.file.Path;
import org.cog4j.core.choice.TrialReadOptions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;

/** Lerer, Gross and Fergus's photographs of real towers, with the answers that Schulze Buschoff and colleagues collected. */
record Photographs(Images images, Trials trials) {
    /** Reads and checks everything, so that a fault shows before any training. */
    static Photographs read(Path data) {
        Path folder = data.resolve("tower-photos");
        if (!Files.isDirectory(folder)) {
            throw InvalidInputException.in(
                    data, "has no folder tower-photos, which should hold images, responses.csv and outcomes.csv");
        }
        Images images = Images.read(folder.resolve("images"));
        Path responses = folder.resolve("responses.csv");
        Trials trials = Trials.read(responses, TrialReadOptions.DEFAULT.withTruthFile(folder.resolve("outcomes.csv")));
        var places =
                images.labels().find(trials.stimuli(), folder.resolve("images").toString(), responses.toString());
        Images rated = Images.of(trials.stimuli(), i -> images.get(places.sourceOf(i)));
        for (int i = 0; i < rated.size(); i++) {
            rated.get(i);
        }
        return new Photographs(rated, trials);
    }
}
