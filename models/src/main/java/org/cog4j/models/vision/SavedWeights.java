package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.tensor.Tensor;

/** A PyTorch state dictionary, from which a network must take every array, each in the shape it expects. */
final class SavedWeights {
    /** Matches an axis of any length. */
    static final int ANY = -1;

    /** The header's entry that tells a network that was cut on purpose from one that lacks arrays. */
    static final String LAST_STAGE = "lastStage";

    final int stages;

    private final Path file;
    private final Family family;
    private final Map<String, FloatArray> arrays;
    private final Set<String> untaken;

    private SavedWeights(Path file, Family family, Map<String, FloatArray> arrays, int stages) {
        this.file = file;
        this.family = family;
        this.stages = stages;
        this.arrays = new TreeMap<>(arrays);
        this.arrays.keySet().removeIf(name -> name.endsWith(".num_batches_tracked"));
        untaken = new TreeSet<>(this.arrays.keySet());
    }

    /** Gives the arrays timm's names. */
    static SavedWeights of(Path file, Safetensors content, Family family) {
        try {
            Map<String, FloatArray> renamed = new TreeMap<>();
            content.arrays().forEach((name, array) -> {
                if (renamed.put(family.timmName(name), array) != null) {
                    throw new InvalidInputException("it has '" + name + "' under two names");
                }
            });
            String last = content.metadata().get(LAST_STAGE);
            return new SavedWeights(file, family, renamed, last == null ? ResNet.STAGES : ResNet.stageNumber(last));
        } catch (InvalidInputException e) {
            throw InvalidInputException.in(file, "is damaged: " + e.getMessage());
        }
    }

    static FloatArray array(Tensor tensor) {
        return new FloatArray(tensor.shape(), tensor.toArray());
    }

    static Tensor tensor(FloatArray array) {
        return Tensor.of(array.values(), array.shape());
    }

    /** Adds or replaces arrays. The others are shared. */
    SavedWeights with(Map<String, FloatArray> changes) {
        Map<String, FloatArray> changed = new TreeMap<>(arrays);
        changed.putAll(changes);
        return new SavedWeights(file, family, changed, stages);
    }

    /** Drops the classifier, and any stages after the given one. */
    SavedWeights cutAfter(String stage) {
        int kept = Math.min(stages, ResNet.stageNumber(stage));
        Map<String, FloatArray> rest = new TreeMap<>(arrays);
        rest.keySet().removeIf(name -> {
            String part = name.substring(0, name.indexOf('.'));
            return part.equals(ResNet.LOGITS) || (part.startsWith("layer") && ResNet.stageNumber(part) > kept);
        });
        return new SavedWeights(file, family, rest, kept);
    }

    Safetensors content(Map<String, String> header) {
        Map<String, String> full = new LinkedHashMap<>(header);
        full.put(LAST_STAGE, "layer" + stages);
        return new Safetensors(arrays, full);
    }

    boolean has(String name) {
        return arrays.containsKey(name);
    }

    FloatArray take(String name, int... shape) {
        FloatArray array = arrays.get(name);
        if (array == null) {
            throw mismatch("it has no '" + name + "'");
        }
        int[] actual = array.shape();
        boolean fits = actual.length == shape.length && array.values().length > 0;
        for (int axis = 0; fits && axis < shape.length; axis++) {
            fits = shape[axis] == ANY || shape[axis] == actual[axis];
        }
        if (!fits) {
            throw mismatch("'" + name + "' has shape " + Arrays.toString(actual) + ", not "
                    + Arrays.toString(shape).replace("-1", "any"));
        }
        for (float value : array.values()) {
            if (!Float.isFinite(value)) {
                throw InvalidInputException.in(file, "'" + name + "' holds " + value);
            }
        }
        untaken.remove(name);
        return array;
    }

    /** The result outlives every scope. */
    Tensor takeTensor(String name, int... shape) {
        return tensor(take(name, shape)).keep();
    }

    /** Takes a dense layer's weights, which timm's VGG saves as a convolution's. */
    FloatArray takeMatrix(String name, int rows, int columns) {
        FloatArray array = arrays.get(name);
        if (array != null && array.shape().length == 4 && array.values().length == (long) array.shape()[0] * columns) {
            return new FloatArray(
                    new int[] {array.shape()[0], columns},
                    take(name, rows, ANY, ANY, ANY).values());
        }
        return take(name, rows, columns);
    }

    void ignore(String... names) {
        Arrays.stream(names).forEach(untaken::remove);
    }

    /** An array left over belongs to some variant, whose features would silently be wrong without it. */
    void requireAllTaken() {
        if (!untaken.isEmpty()) {
            throw mismatch("'" + untaken.iterator().next() + "' has no place in one");
        }
    }

    InvalidInputException mismatch(String reason) {
        return InvalidInputException.in(
                file, "is not " + family.description + " as the usual libraries save it: " + reason);
    }
}
