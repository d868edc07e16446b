package org.cog4j.core.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** One or more named RDMs over the same conditions in the same order, such as one per subject. Immutable. */
public final class Rdms implements Iterable<Rdm> {
    private final List<Rdm> members;
    private final boolean matchedByPosition;

    private Rdms(List<Rdm> members, boolean matchedByPosition) {
        this.members = members;
        this.matchedByPosition = matchedByPosition;
    }

    /**
     * Stacks RDMs, with the conditions in the order of the first one that has labels.
     *
     * @throws InvalidInputException if there are none, or their conditions do not {@linkplain Labels#match match}
     */
    public static Rdms of(List<Rdm> rdms) {
        return join(
                rdms.stream().map(rdm -> new Rdms(List.of(rdm), false)).toList(),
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
        boolean assumed = false;
        for (int i = 0; i < stacks.size(); i++) {
            Rdms aligned = stacks.get(i).alignTo(stacks.get(leader).labels(), owners.get(i), owners.get(leader));
            members.addAll(aligned.members);
            assumed |= aligned.matchedByPosition;
        }
        return new Rdms(List.copyOf(members), assumed);
    }

    public static Rdms of(Rdm... rdms) {
        return of(List.of(rdms));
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

    Rdms renamed(UnaryOperator<String> newName) {
        return new Rdms(
                members.stream()
                        .map(rdm -> rdm.withName(newName.apply(rdm.name())))
                        .toList(),
                matchedByPosition);
    }

    /** Saves the RDMs, whole or not at all, in the format of the file's extension. */
    public void write(Path file) {
        RdmFiles.write(this, file);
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
        return alignTo(target, "'" + get(0).name() + "'", targetOwner);
    }

    private Rdms alignTo(Labels target, String owner, String targetOwner) {
        Labels.Match match = labels().match(target, owner, targetOwner);
        Labels aligned = labels().alignedTo(target, match);
        return new Rdms(
                members.stream().map(rdm -> rdm.reorder(aligned, match)).toList(),
                matchedByPosition || (match.byPosition() && !target.isPositional()));
    }

    /** Returns the mean of each pair over the RDMs that have it, named "mean". A pair that all lack stays missing. */
    public Rdm mean() {
        double[] means = new double[get(0).pairs()];
        for (int pair = 0; pair < means.length; pair++) {
            double sum = 0;
            int count = 0;
            for (Rdm rdm : members) {
                if (!Double.isNaN(rdm.pair(pair))) {
                    sum += rdm.pair(pair);
                    count++;
                }
            }
            means[pair] = sum / count;
        }
        return new Rdm("mean", labels(), means);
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
