package org.cog4j.core.train;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Network;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;

/** The file from which a run resumes: the parameters of a network and its optimiser, and the run's settings and place. */
final class Checkpoint {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-checkpoint", 1, "a training checkpoint");

    /** Keeps the objective's settings, which may have any name, apart from the file's own entries. */
    private static final String SETTING = "setting.";

    /** The number of finished steps, and the sum of each epoch's losses so far. */
    @SuppressWarnings("ArrayRecordComponent") // Only passed along.
    record Place(long steps, double[] lossSums) {}

    private final Path file;
    private final Map<String, String> settings;
    private final Network network;
    private final Network everything;
    private Outset outset;

    Checkpoint(Path file, Map<String, String> settings, Outset outset, Network network, Descent descent) {
        this.outset = outset;
        this.network = network;
        this.file = file;
        this.settings = settings;
        Map<String, Network> parts = new LinkedHashMap<>();
        parts.put("network", network);
        parts.put("optimizer", descent);
        everything = () -> Network.parametersOf(parts);
    }

    void save(Place place) {
        Map<String, String> header = new LinkedHashMap<>();
        settings.forEach((name, value) -> header.put(SETTING + name, value));
        header.put("initialDigest", Double.toString(outset.parameters()));
        header.put("firstLoss", Double.toString(outset.loss()));
        header.put("steps", Long.toString(place.steps));
        header.put(
                "lossSums",
                SavedContent.entryOf(Arrays.stream(place.lossSums).boxed().toList()));
        FORMAT.writeDespiteInterrupt(file, new Safetensors(everything.state(), header));
    }

    /** Restores the parameters, unless the file is from another run. */
    Place restore(int epochs, long stepsInAll) {
        return FORMAT.read(file, saved -> restore(saved, epochs, stepsInAll));
    }

    private Place restore(SavedContent saved, int epochs, long stepsInAll) {
        Map<String, String> savedSettings = saved.entries().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(SETTING))
                .collect(Collectors.toMap(entry -> entry.getKey().substring(SETTING.length()), Map.Entry::getValue));
        new SavedContent(saved.version(), saved.arrays(), savedSettings).requireSettings(file, settings);
        long steps = saved.get("steps", Long::parseLong);
        double[] sums =
                saved.numbers("lossSums").stream().mapToDouble(sum -> sum).toArray();
        if (steps < 0 || steps > stepsInAll || sums.length != epochs) {
            throw new InvalidInputException("its steps or losses do not fit its settings");
        }
        Outset savedOutset = new Outset(
                saved.get("initialDigest", Double::parseDouble), saved.get("firstLoss", Double::parseDouble));
        try {
            if (!savedOutset.resembles(outset) && !holdsSaved(saved.arrays())) {
                throw new InvalidInputException("its run began with other parameters or another loss ("
                        + (float) savedOutset.loss() + ", now " + (float) outset.loss()
                        + "), so the network, the objective or the data have changed; use another checkpoint file");
            }
            everything.restore(saved.arrays());
            outset = savedOutset;
            return new Place(steps, sums);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(file + ": cannot resume from it: " + e.getMessage(), e);
        }
    }

    /** Says whether the network is the very one that was interrupted, and so no longer at its initial parameters. */
    private boolean holdsSaved(Map<String, FloatArray> saved) {
        return network.state().entrySet().stream().allMatch(own -> {
            FloatArray theirs = saved.get("network." + own.getKey());
            return theirs != null
                    && Arrays.equals(theirs.values(), own.getValue().values());
        });
    }
}
