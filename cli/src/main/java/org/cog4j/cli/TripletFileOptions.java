package org.cog4j.cli;

import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.data.Labels;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.core.triplet.ObjectList;
import org.cog4j.core.triplet.TripletReadOptions;
import org.cog4j.core.triplet.TripletReadOptions.Ids;
import org.cog4j.core.triplet.Triplets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads odd-one-out trials. */
final class TripletFileOptions {
    @Option(
            names = "--trials",
            required = true,
            arity = "1..*",
            paramLabel = "FILE",
            description = "The trials, or folders of them.")
    List<Path> files;

    @Option(
            names = "--objects",
            paramLabel = "FILE",
            description = "The objects' names, a line each, in the order of their ids.")
    @Nullable
    Path objects;

    @Option(
            names = "--ids",
            paramLabel = "WHAT",
            converter = Meanings.class,
            description = "What the objects' numbers are, if the file leaves it open: from-0, from-1 or labels.")
    @Nullable
    Ids ids;

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "NAME",
            description = "The three objects' columns; without --choice, the odd one's last.")
    @Nullable
    List<String> columns;

    @Option(names = "--choice", paramLabel = "COLUMN", description = "The column that says which object was odd.")
    @Nullable
    String choice;

    @Option(
            names = "--answers",
            split = ",",
            paramLabel = "A",
            description = "The choices that mean the first, second and third object.")
    @Nullable
    List<String> answers;

    @Option(names = "--participant", paramLabel = "COLUMN", description = "The column that names the participants.")
    @Nullable
    String participant;

    /** Reads a row for each object. Rows without labels take the names of {@code --objects}. */
    Embedding readEmbedding(Path file, LabelOption label) {
        return readEmbedding(file, label, objects);
    }

    static Embedding readEmbedding(Path file, LabelOption label, @Nullable Path list) {
        Embedding embedding = Embedding.read(file, label.readOptions());
        if (list == null || !embedding.objects().isPositional()) {
            return embedding;
        }
        Labels names = ObjectList.read(list);
        embedding.objects().match(names, file.toString(), list.toString());
        return embedding.alignTo(names);
    }

    /** Reads the trials, among the objects of an embedding if there is one. */
    Triplets read(@Nullable Embedding embedding) {
        return Triplets.read(
                files, embedding == null ? readOptions() : readOptions().withObjectsOf(embedding));
    }

    private TripletReadOptions readOptions() {
        TripletReadOptions options = TripletReadOptions.DEFAULT;
        options = objects == null ? options : options.withObjects(ObjectList.read(objects));
        options = ids == null ? options : options.withIds(ids);
        options = columns == null ? options : options.withColumns(columns);
        options = choice == null ? options : options.withChoice(choice);
        options = answers == null ? options : options.withAnswers(answers);
        return participant == null ? options : options.withParticipant(participant);
    }

    static final class Meanings extends Choices<Ids> {
        Meanings() {
            super(Ids.class);
        }
    }
}
