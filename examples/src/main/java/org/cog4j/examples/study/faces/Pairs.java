package org.cog4j.examples.study.faces;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.choice.Answer;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Images;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;

/** One matching experiment: each pair's two pictures, 1 if they show one person, and people's answers if there are any. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Pairs(int experiment, String look, Images study, Images test, double[] same, Optional<Trials> answers) {
    private static final int COUNT = 96;

    static Pairs answered(int experiment, String look, Images study, Images test, Trials trials) {
        double[] same = IntStream.range(0, study.size())
                .mapToDouble(pair -> trials.truth(pair) == Answer.YES ? 1 : 0)
                .toArray();
        return new Pairs(experiment, look, study, test, same, Optional.of(trials));
    }

    /** Returns the paper's three experiments, on the same new people. */
    static List<Pairs> generated(Photographer photographer, Seed seed) {
        return List.of(
                generated(1, "textured", FaceSet.of(FaceDesign.TEXTURED_PAIRS, photographer, 2 * COUNT, seed)),
                generated(2, "sculpture", FaceSet.of(FaceDesign.SCULPTURE_PAIRS, photographer, 2 * COUNT, seed)),
                generated(3, "fish-eye", FaceSet.of(FaceDesign.FISH_EYE_PAIRS, photographer, 2 * COUNT, seed)));
    }

    private static Pairs generated(int experiment, String look, FaceSet set) {
        Images images = set.images();
        Labels labels = Labels.of(
                IntStream.rangeClosed(1, COUNT).mapToObj(Integer::toString).toList());
        return new Pairs(
                experiment,
                look,
                Images.of(labels, pair -> images.get(2 * pair)),
                Images.of(labels, pair -> images.get(2 * pair + 1)),
                IntStream.range(0, COUNT)
                        .mapToDouble(
                                pair -> Boolean.TRUE.equals(set.row(2 * pair).get("same")) ? 1 : 0)
                        .toArray(),
                Optional.empty());
    }
}
