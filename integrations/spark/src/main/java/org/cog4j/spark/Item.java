package org.cog4j.spark;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** A row of float32 patterns on its way between machines. It is no record, because Kryo cannot send those. */
final class Item implements Serializable {
    private final int index;
    private final @Nullable String label;
    private final float[] values;

    Item(int index, @Nullable String label, float[] values) {
        this.index = index;
        this.label = label;
        this.values = values;
    }

    static @Nullable String label(Labels labels, int index) {
        return labels.isPositional() ? null : labels.get(index);
    }

    static float[] values(Patterns patterns, int row) {
        float[] values = new float[patterns.columns()];
        for (int channel = 0; channel < values.length; channel++) {
            values[channel] = (float) patterns.get(row, channel);
        }
        return values;
    }

    static Item[] split(Patterns patterns) {
        return IntStream.range(0, patterns.rows())
                .mapToObj(row -> new Item(row, label(patterns.labels(), row), values(patterns, row)))
                .toArray(Item[]::new);
    }

    /** Puts items in the order of their indices, which may have gaps only if the items have labels. */
    static Patterns join(Item... items) {
        List<Item> sorted = Arrays.stream(items)
                .sorted(Comparator.comparingInt(item -> item.index))
                .toList();
        Patterns.Builder patterns = Patterns.builder(labels(sorted));
        sorted.forEach(item -> patterns.add(item.values));
        return patterns.build();
    }

    private static Labels labels(List<Item> sorted) {
        if (sorted.stream().anyMatch(item -> item.label != null)) {
            return Labels.of(sorted.stream()
                    .map(item -> item.label == null ? "" : item.label)
                    .toList());
        }
        for (int i = 0; i < sorted.size(); i++) {
            if (sorted.get(i).index != i) {
                throw new InvalidInputException("rows without labels are matched by position, so each index must occur"
                        + " once, but " + sorted.get(i).index + " stands in the place of " + i);
            }
        }
        return Labels.positional(sorted.size());
    }
}
