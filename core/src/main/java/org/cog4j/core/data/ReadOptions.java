package org.cog4j.core.data;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says what the descriptors of a file mean, where the file does not. A descriptor gives one word or number per item: a
 * column of a table, or a variable beside the matrix in a binary file. Immutable.
 */
public final class ReadOptions {
    /** Takes the labels from the only descriptor that can hold them. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, List.of(), List.of());

    final @Nullable String label;
    final @Nullable String condition;
    final List<String> descriptors;
    final List<String> targets;

    private ReadOptions(
            @Nullable String label, @Nullable String condition, List<String> descriptors, List<String> targets) {
        this.label = label;
        this.condition = condition;
        this.descriptors = descriptors;
        this.targets = targets;
    }

    /** Takes the labels from this descriptor, whose values must all differ. */
    public ReadOptions withLabel(String descriptor) {
        return new ReadOptions(descriptor, condition, descriptors, targets);
    }

    /** For patterns: {@linkplain Patterns#averageBy averages} the rows that have the same value of this descriptor. */
    public ReadOptions withCondition(String descriptor) {
        return new ReadOptions(label, descriptor, descriptors, targets);
    }

    /** For patterns: sets these columns aside as descriptors, such as a run's number, so that they are no channels. */
    public ReadOptions withDescriptors(String... columns) {
        return new ReadOptions(label, condition, List.of(columns), targets);
    }

    /**
     * For the features of a readout: sets these columns aside where the file has them, so that they are neither channels
     * nor labels. Every other column of numbers is then a channel, unless its name is one such as {@code id} or {@code
     * trial}, or it lies beside {@code channel1}, {@code channel2}, …. Text that repeats leaves the items unlabelled.
     */
    public ReadOptions withTargets(List<String> columns) {
        return new ReadOptions(label, condition, descriptors, List.copyOf(columns));
    }

    /** One choice of labels serves both features and targets, so it passes over a file that lacks it and has its own. */
    ReadOptions among(Collection<String> names) {
        boolean passes = label != null
                && !label.equals(Descriptors.INDEX)
                && !targets.isEmpty()
                && Descriptors.find(label, names).isEmpty()
                && names.stream().anyMatch(Descriptors::isNamedLabel);
        return passes ? new ReadOptions(null, condition, descriptors, targets) : this;
    }

    /** Tells whether several rows may show one item, as trials do. */
    boolean expectsRepeats() {
        return targets.isEmpty() && (condition != null || !descriptors.isEmpty() || Descriptors.INDEX.equals(label));
    }

    /** Returns those of some names that are targets. */
    List<String> targetsAmong(Collection<String> names) {
        return targets.stream()
                .flatMap(target -> Descriptors.find(target, names).stream())
                .toList();
    }

    /** Returns every descriptor that these options name. */
    Stream<String> named() {
        return Stream.concat(Stream.of(label, condition).filter(Objects::nonNull), descriptors.stream());
    }
}
