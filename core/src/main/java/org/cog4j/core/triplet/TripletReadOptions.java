package org.cog4j.core.triplet;

import java.util.List;
import java.util.Set;
import org.cog4j.core.data.Labels;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Says what a file of trials means, where the file does not. Without a header, columns are named 1, 2, …. Immutable. */
public final class TripletReadOptions {
    public static final TripletReadOptions DEFAULT = new TripletReadOptions(null, null, null, Layout.UNKNOWN);

    /** What the numbers that stand for objects are. */
    public enum Ids {
        FROM_0,
        FROM_1,
        /** Names, such as 7 for the image 7.jpg. */
        LABELS
    }

    record Layout(
            List<String> columns,
            @Nullable String choice,
            List<String> answers,
            @Nullable String participant) {
        static final Layout UNKNOWN = new Layout(List.of(), null, List.of(), null);
    }

    final @Nullable Labels objects;
    final @Nullable Embedding witness;
    final @Nullable Ids ids;
    final Layout layout;

    private TripletReadOptions(
            @Nullable Labels objects, @Nullable Embedding witness, @Nullable Ids ids, Layout layout) {
        this.objects = objects;
        this.witness = witness;
        this.ids = ids;
        this.layout = layout;
    }

    /** Gives all objects, in the order of their ids. Otherwise they are the labels that occur, or ids up to the highest. */
    public TripletReadOptions withObjects(Labels all) {
        return new TripletReadOptions(all, witness, ids, layout);
    }

    /**
     * Takes the objects from an embedding. How well it predicts the choices also reveals shifted ids or swapped columns,
     * in files too short to show them otherwise.
     */
    public TripletReadOptions withObjectsOf(Embedding embedding) {
        return new TripletReadOptions(objects == null ? embedding.objects() : objects, embedding, ids, layout);
    }

    public TripletReadOptions withIds(Ids meaning) {
        return new TripletReadOptions(objects, witness, meaning, layout);
    }

    /** Names the columns of the three objects. The last is the odd one, unless there is a column of choices. */
    public TripletReadOptions withColumns(List<String> three) {
        return with(new Layout(requireThree(three, "--columns"), layout.choice, layout.answers, layout.participant));
    }

    /** Names the column that says which object was chosen as odd. */
    public TripletReadOptions withChoice(String column) {
        return with(new Layout(layout.columns, column, layout.answers, layout.participant));
    }

    /** Gives the choices, such as keys, that stand for the first, second and third object. */
    public TripletReadOptions withAnswers(List<String> three) {
        return with(new Layout(layout.columns, layout.choice, requireThree(three, "--answers"), layout.participant));
    }

    public TripletReadOptions withParticipant(String column) {
        return with(new Layout(layout.columns, layout.choice, layout.answers, column));
    }

    private TripletReadOptions with(Layout changed) {
        return new TripletReadOptions(objects, witness, ids, changed);
    }

    private static List<String> requireThree(List<String> words, String option) {
        if (words.size() != 3 || Set.copyOf(words).size() != 3) {
            throw new InvalidInputException(option + " takes three different values, not " + String.join(",", words));
        }
        return List.copyOf(words);
    }
}
