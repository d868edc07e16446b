package org.cog4j.models.vision;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.safetensors.Safetensors;

/** A PyTorch state dictionary, from which a network must take every array, each in the shape it expects. */
final class SavedWeights {
    /** Matches an axis of any length. */
    static final int ANY = -1;

    private final Path file;
    private final Map<String, FloatArray> arrays;
    private final Set<String> untaken;

    SavedWeights(Path file) {
        this.file = file;
        arrays = Safetensors.read(file).arrays();
        untaken = new TreeSet<>(arrays.keySet());
        untaken.removeIf(name -> name.endsWith(".num_batches_tracked"));
    }

    boolean has(String name) {
        return arrays.containsKey(name);
    }

    FloatArray take(String name, int... shape) {
        FloatArray array = arrays.get(name);
        if (array == null) {
            throw notResNet("it has no '" + name + "'");
        }
        int[] actual = array.shape();
        boolean fits = actual.length == shape.length && array.values().length > 0;
        for (int axis = 0; fits && axis < shape.length; axis++) {
            fits = shape[axis] == ANY || shape[axis] == actual[axis];
        }
        if (!fits) {
            throw notResNet("'" + name + "' has shape " + Arrays.toString(actual) + ", not "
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

    /** An array left over belongs to some variant, whose features would silently be wrong without it. */
    void requireAllTaken() {
        if (!untaken.isEmpty()) {
            throw notResNet("'" + untaken.iterator().next() + "' has no place in one");
        }
    }

    InvalidInputException notResNet(String reason) {
        return InvalidInputException.in(file, "is not a ResNet as timm and torchvision save it: " + reason);
    }
}
