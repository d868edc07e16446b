package org.cog4j.core.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Network;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.jspecify.annotations.Nullable;

/** The file from which a run resumes: the parameters of a network and its optimiser, and the run's settings and place. */
final class Checkpoint {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-checkpoint", 1, "a training checkpoint");

    /** Keeps the objective's settings, which may have any name, apart from the file's own entries. */
    private static final String SETTING = "setting.";

    private static final String PAUSE = "pause";

    /** The number of finished steps, and the sum of each epoch's losses so far. */
    @SuppressWarnings("ArrayRecordComponent") // Only passed along.
    record Place(long steps, double[] lossSums) {}

    private final Path file;
    private final Map<String, String> settings;

    private final Network everything;
    private Outset outset;

    Checkpoint(Path file, Map<String, String> settings, Outset outset, Network network, Descent descent) {
        this.outset = outset;

        this.file = file;
        this.settings = settings;
        Map<String, Network> parts = new LinkedHashMap<>();
        parts.put("network", network);
        parts.put("optimizer", descent);
        everything = () -> Network.parametersOf(parts);
    }

    /** Takes how a run would begin from here, if the same network may be given again. */
    void save(Place place, @Nullable Outset pause) {
        Map<String, String> header = new LinkedHashMap<>();
        settings.forEach((name, value) -> header.put(SETTING + name, value));
        header.put("initialDigest", Double.toString(outset.parameters()));
        header.put("firstLoss", Double.toString(outset.loss()));
        if (pause != null) {
            header.put(PAUSE, SavedContent.entryOf(List.of(pause.parameters(), pause.loss())));
        }
        header.put("steps", Long.toString(place.steps));
        header.put(
                "lossSums",
                SavedContent.entryOf(Arrays.stream(place.lossSums).boxed().toList()));
        FORMAT.writeDespiteInterrupt(file, new Safetensors(everything.state(), header));
    }

    /** Restores the parameters, unless the file is from another run. One without any work in it counts for nothing. */
    Optional<Place> restore(int epochs, long stepsInAll) {
        return Files.exists(file)
                ? FORMAT.read(
                        file,
                        saved -> saved.get("steps", Long::parseLong) == 0
                                ? Optional.empty()
                                : Optional.of(restore(saved, epochs, stepsInAll)))
                : Optional.empty();
    }

    private Place restore(SavedContent saved, int epochs, long stepsInAll) {
        Map<String, String> savedSettings = saved.entries().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(SETTING))
                .collect(Collectors.toMap(entry -> entry.getKey().substring(SETTING.length()), Map.Entry::getValue));
        SavedContent.requireSameSettings(file, savedSettings, settings);
        long steps = saved.get("steps", Long::parseLong);
        double[] sums =
                saved.numbers("lossSums").stream().mapToDouble(sum -> sum).toArray();
        if (steps < 0 || steps > stepsInAll || sums.length != epochs) {
            throw new InvalidInputException("its steps or losses do not fit its settings");
        }
        Outset savedOutset = new Outset(
                saved.get("initialDigest", Double::parseDouble), saved.get("firstLoss", Double::parseDouble));
        try {
            if (!savedOutset.resembles(outset) && !goesOnFromPause(saved)) {
                float before = (float) savedOutset.loss();
                float now = (float) outset.loss();
                throw new InvalidInputException("its run began with other parameters"
                        + (before == now ? "" : " or another loss (" + before + ", now " + now + ")")
                        + ", so the network, the objective or the data have changed; use another checkpoint file");
            }
            everything.restore(saved.arrays());
            outset = savedOutset;
            return new Place(steps, sums);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(file + ": cannot resume from it: " + e.getMessage(), e);
        }
    }

    /** Says whether the network is the very one that stopped, and so no longer at its initial parameters. */
    private boolean goesOnFromPause(SavedContent saved) {
        List<Double> pause = saved.entries().containsKey(PAUSE) ? saved.numbers(PAUSE) : List.of();
        return pause.size() == 2 && new Outset(pause.get(0), pause.get(1)).resembles(outset);
    }
}
