package org.cog4j.cli;

import java.nio.file.Path;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;
import org.cog4j.core.triplet.ObjectList;
import org.cog4j.core.work.Progress;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.export.TripletLists;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "lists",
        description = "Write trial lists for new participants, for PsychoPy and jsPsych.",
        footer = "  cog4j triplets lists --images images --participants 20 --count 300 --out lists")
final class TripletListsCommand extends Subcommand {
    @Option(names = "--images", paramLabel = "DIR", description = "The objects' images.")
    @Nullable
    Path images;

    @Option(names = "--objects", paramLabel = "FILE", description = "Or their names, a line each.")
    @Nullable
    Path objects;

    @Option(names = "--participants", required = true, paramLabel = "N", description = "The number of lists.")
    int participants;

    @Option(names = "--count", required = true, paramLabel = "N", description = "The trials in each list.")
    int count;

    @Option(
            names = "--shared",
            paramLabel = "N",
            description = "How many of them everyone sees, for a noise ceiling. Default: a tenth.")
    @Nullable
    Integer shared;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the lists. Default: 0.")
    long seed;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "A new folder for the lists.")
    Path out;

    @Override
    Output run(Progress progress) {
        TripletLists lists = lists();
        (shared == null ? lists : lists.withShared(shared)).write(out, participants);
        return new Output()
                .field("participants", participants)
                .field("count", count)
                .line("Saved " + Numbers.count(participants, "list") + " of " + Numbers.count(count, "trial") + " to "
                        + out);
    }

    private TripletLists lists() {
        if (images != null && objects == null) {
            return TripletLists.ofImages(images, count, Seed.of(seed));
        }
        if (objects != null && images == null) {
            return TripletLists.of(ObjectList.read(objects), count, Seed.of(seed));
        }
        throw new InvalidInputException("give either --images or --objects");
    }
}
