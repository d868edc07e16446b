package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * One or more named RDMs over the same conditions in the same order, such as one per subject. Every operation keeps
 * their descriptors and missing pairs, and names an unknown descriptor, value or label in its exception. Immutable.
 *
 * <pre>{@code
 * Rdms people = scans.averageBy("subject").whereConditions("category", "face", "body");
 * }</pre>
 */
public final class Rdms implements Iterable<Rdm> {
    private final List<Rdm> members;
    private final boolean matchedByPosition;

    /** Names two sources whose conditions were in different orders, so that neither order is that of unlabelled RDMs. */
    private final @Nullable String rivalOrders;

    private Rdms(List<Rdm> members, boolean matchedByPosition, @Nullable String rivalOrders) {
        this.rivalOrders = rivalOrders;
        this.members = members;
        this.matchedByPosition = matchedByPosition;
    }

    /**
     * Stacks RDMs, with the conditions in the order of the first one that has labels.
     *
     * @throws InvalidInputException if there are none, their conditions do not {@linkplain Labels#match match}, or one has no labels and the others differ in order
     */
    public static Rdms of(List<Rdm> rdms) {
        return join(
                rdms.stream().map(rdm -> new Rdms(List.of(rdm), false, null)).toList(),
                rdms.stream().map(rdm -> "'" + rdm.name() + "'").toList());
    }

    private static Rdms join(List<Rdms> stacks, List<String> owners) {
        if (stacks.isEmpty()) {
            throw new InvalidInputException("at least one RDM is needed");
        }
        int leader = IntStream.range(0, stacks.size())
                .filter(i -> !stacks.get(i).labels().isPositional())
                .findFirst()
                .orElse(0);
        List<Rdm> members = new ArrayList<>();
        Labels order = stacks.get(leader).labels();
        String unlabelled = null;
        String rivals = null;
        boolean assumed = false;
        for (int i = 0; i < stacks.size(); i++) {
            Rdms stack = stacks.get(i);
            Labels.Match match = stack.labels().match(order, owners.get(i), owners.get(leader));
            if (match.byPosition() && i != leader) {
                unlabelled = owners.get(i);
            } else if (!match.isIdentity()) {
                rivals = owners.get(leader) + " and " + owners.get(i);
            } else if (stack.rivalOrders != null) {
                rivals = stack.rivalOrders;
            }
            Rdms aligned = stack.reorder(order, match);
            members.addAll(aligned.members);
            assumed |= aligned.matchedByPosition;
        }
        if (unlabelled != null && rivals != null) {
            throw unknownOrder(rivals, unlabelled);
        }
        return new Rdms(List.copyOf(members), assumed, rivals);
    }

    private static InvalidInputException unknownOrder(String rivals, String unlabelled) {
        return new InvalidInputException(rivals + " have the conditions in different orders, so their order in "
                + unlabelled + " is unknown; give that labels too");
    }

    public static Rdms of(Rdm... rdms) {
        return of(List.of(rdms));
    }

    /** Joins stacks, in order, and matches their conditions as {@link #of(List)} does. */
    public static Rdms concat(List<Rdms> stacks) {
        return join(
                stacks,
                stacks.stream().map(stack -> "'" + stack.get(0).name() + "'").toList());
    }

    /**
     * Stacks RDMs that each cover some of the conditions. These come in order of first appearance, and the pairs that an
     * RDM lacks are missing. {@link Rescaling} brings them to one scale.
     *
     * @throws InvalidInputException if one has no labels
     */
    public static Rdms ofPartials(List<Rdm> rdms) {
        return of(Partials.widen(rdms));
    }

    /** Reads all RDMs of a file, in the format of its extension. */
    public static Rdms read(Path file) {
        return read(List.of(file));
    }

    /** Reads and stacks the RDMs of several files, in order. */
    public static Rdms read(List<Path> files) {
        return read(files, ReadOptions.DEFAULT);
    }

    /** As {@link #read(List)}, with a choice of the descriptor that labels the conditions. */
    public static Rdms read(List<Path> files, ReadOptions options) {
        return join(readEach(files, options), files.stream().map(Path::toString).toList());
    }

    /**
     * Reads each file without matching it to the others. RDMs of one name from several files are told apart by their
     * paths, as {@code a/rdm.csv} and {@code b/rdm.csv}.
     *
     * @throws InvalidInputException if a file is given twice, and so would count twice
     */
    public static List<Rdms> readEach(List<Path> files, ReadOptions options) {
        return RdmFiles.readEach(files, options);
    }

    Rdms map(UnaryOperator<Rdm> change) {
        return withMembers(members.stream().map(change).toList());
    }

    Rdms withMembers(List<Rdm> others) {
        if (others.isEmpty()) {
            throw new InvalidInputException("at least one RDM is needed");
        }
        return new Rdms(List.copyOf(others), matchedByPosition, rivalOrders);
    }

    /** Saves the RDMs, whole or not at all, in the format of the file's extension. */
    public void write(Path file) {
        RdmWriter.write(this, file);
    }

    /** Returns the number of RDMs. */
    public int size() {
        return members.size();
    }

    public Rdm get(int index) {
        return members.get(index);
    }

    /** Returns the labels of the conditions. */
    public Labels labels() {
        return get(0).labels();
    }

    /** Returns the names of the RDMs, which need not differ. */
    public List<String> names() {
        return members.stream().map(Rdm::name).toList();
    }

    public List<Rdm> asList() {
        return members;
    }

    @Override
    public Iterator<Rdm> iterator() {
        return members.iterator();
    }

    /** Tells whether an unlabelled RDM was given these labels on the assumption that its order is the same. */
    public boolean matchedByPosition() {
        return matchedByPosition;
    }

    /** Puts the conditions of every RDM in the order of {@code target}, by the rules of {@link Labels#match}. */
    public Rdms alignTo(Labels target) {
        return alignTo(target, "the reference");
    }

    /** As {@link #alignTo(Labels)}; a message calls the other side {@code targetOwner}, such as "the images". */
    public Rdms alignTo(Labels target, String targetOwner) {
        Labels.Match match = labels().match(target, "'" + get(0).name() + "'", targetOwner);
        if (match.byPosition() && rivalOrders != null) {
            throw unknownOrder(rivalOrders, targetOwner);
        }
        return reorder(target, match);
    }

    private Rdms reorder(Labels target, Labels.Match match) {
        Labels aligned = labels().alignedTo(target, match);
        return new Rdms(
                members.stream().map(rdm -> rdm.reorder(aligned, match)).toList(),
                matchedByPosition || (match.byPosition() && !target.isPositional()),
                null);
    }

    /** Returns each descriptor's value for each RDM, or an empty one where an RDM lacks it. */
    public Map<String, List<String>> descriptors() {
        Map<String, List<String>> columns = new LinkedHashMap<>();
        members.forEach(rdm -> rdm.descriptors()
                .keySet()
                .forEach(name -> columns.computeIfAbsent(
                        name,
                        key -> members.stream()
                                .map(member -> member.descriptors().getOrDefault(key, ""))
                                .toList())));
        return Collections.unmodifiableMap(columns);
    }

    /** Returns the descriptors of the conditions, but for those on which two RDMs contradict each other. */
    public Map<String, List<String>> conditionDescriptors() {
        return RdmDescriptors.sharedBy(members).conditions();
    }

    /** The RDMs' names serve as the descriptor "name". */
    private DescriptorTable table() {
        Map<String, List<String>> columns =
                new DescriptorTable("RDM", size(), descriptors()).with(RdmDescriptors.NAME, names());
        return new DescriptorTable("RDM", size(), columns);
    }

    private DescriptorTable conditionTable() {
        return new DescriptorTable("condition", labels().size(), conditionDescriptors());
    }

    /** Gives all RDMs one value of a descriptor, which rsatoolbox calls a global one. */
    public Rdms withDescriptor(String descriptor, String value) {
        return map(rdm -> rdm.withDescriptor(descriptor, value));
    }

    /** Gives each RDM its own value of a descriptor. */
    public Rdms withDescriptor(String descriptor, List<String> values) {
        Iterator<String> each = table().requireOneEach(descriptor, values).iterator();
        return map(rdm -> rdm.withDescriptor(descriptor, each.next()));
    }

    public Rdms withConditionDescriptor(String descriptor, List<String> values) {
        List<String> shared = List.copyOf(values);
        return map(rdm -> rdm.withConditionDescriptor(descriptor, shared));
    }

    /** Returns the RDMs at these indices, which may repeat, in this order. */
    public Rdms select(int... indices) {
        return withMembers(DescriptorTable.pick(members, indices));
    }

    /** Keeps the RDMs that have one of these values for a descriptor, or for "name". */
    public Rdms where(String descriptor, String... values) {
        return select(table().where(descriptor, values));
    }

    /** Orders the RDMs by a descriptor or "name": numbers by value, words naturally, and ties as they are. */
    public Rdms sortBy(String descriptor) {
        return select(table().sortedBy(descriptor));
    }

    /** Returns the RDMs of each value of a descriptor, in order of first appearance. */
    public Map<String, Rdms> splitBy(String descriptor) {
        return table().split(descriptor, this::select);
    }

    /** Keeps the conditions with these labels, in this order. Unlabelled ones go by their numbers, from "1". */
    public Rdms selectConditions(List<String> wanted) {
        return orderConditions(labels().indicesOf(Labels.of(wanted).asList()));
    }

    /** Keeps the conditions that have one of these values for a descriptor. */
    public Rdms whereConditions(String descriptor, String... values) {
        return selectConditions(conditionTable().where(descriptor, values));
    }

    /** Orders the conditions by a descriptor, as {@link #sortBy} orders RDMs. */
    public Rdms sortConditionsBy(String descriptor) {
        return orderConditions(conditionTable().sortedBy(descriptor));
    }

    private Rdms orderConditions(int[] indices) {
        return new Rdms(selectConditions(indices).members, matchedByPosition, null);
    }

    private Rdms selectConditions(int[] indices) {
        Labels selected = labels().select(indices);
        return map(rdm -> rdm.select(selected, indices));
    }

    public Rdms transform(RdmTransform transform) {
        return transform.applyTo(this);
    }

    /**
     * Returns the mean of each pair over the RDMs that have it, named "mean", with the descriptors that they share. A pair
     * that all lack stays missing.
     */
    public Rdm mean() {
        double[] weights = new double[size()];
        Arrays.fill(weights, 1);
        return weightedMean(weights);
    }

    /** As {@link #mean}, with a positive weight for each RDM. */
    public Rdm weightedMean(double... weights) {
        if (weights.length != size()
                || !Arrays.stream(weights).allMatch(weight -> weight > 0 && Double.isFinite(weight))) {
            throw new InvalidInputException(
                    size() + " RDMs need as many positive weights, not " + Arrays.toString(weights));
        }
        double[] sums = new double[get(0).pairs()];
        double[] totals = new double[sums.length];
        for (int i = 0; i < size(); i++) {
            Rdm rdm = get(i);
            for (int pair = 0; pair < sums.length; pair++) {
                if (!Double.isNaN(rdm.pair(pair))) {
                    sums[pair] += weights[i] * rdm.pair(pair);
                    totals[pair] += weights[i];
                }
            }
        }
        Arrays.setAll(sums, pair -> sums[pair] / totals[pair]);
        return new Rdm("mean", labels(), sums).describedBy(RdmDescriptors.sharedBy(members));
    }

    /** Returns the {@link #mean} for each value of a descriptor, such as a person's scans, named by that value. */
    public Rdms averageBy(String descriptor) {
        return withMembers(splitBy(descriptor).entrySet().stream()
                .map(group -> group.getValue().mean().withName(group.getKey()))
                .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rdms that && members.equals(that.members);
    }

    @Override
    public int hashCode() {
        return members.hashCode();
    }

    @Override
    public String toString() {
        return size() + " RDMs of " + labels().size() + " conditions";
    }
}
