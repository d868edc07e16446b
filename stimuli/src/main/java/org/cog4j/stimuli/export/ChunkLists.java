package org.cog4j.stimuli.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrial;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.stimuli.chunk.Grid;

/** Writes a folder for each participant of a chunk experiment: their own pictures, and the lists of both phases. */
final class ChunkLists implements ParticipantFiles {
    private final TrialDesign design;
    private final ChunkSet set;
    private final TestTrials tests;
    private final Counterbalancer counterbalancer;

    ChunkLists(TrialDesign design, ChunkSet set) {
        this.design = design;
        this.set = set;
        tests = set.experiment().tests();
        // A block has each trial once in each order, so it takes each trial as a level.
        counterbalancer = new Counterbalancer(
                design.blockSize == TrialDesign.ANY_BLOCK_SIZE
                        ? design.withBlockSize(Math.max(4, 2 * tests.size()))
                        : design,
                new StimulusSet.Condition(
                        "test trial", IntStream.range(0, tests.size()).boxed().toList()),
                showing -> new StimulusSet.Cell(isTargetFirst(showing), trialOf(showing)),
                2 * tests.size() * set.experiment().blocks());
    }

    private static boolean isTargetFirst(int showing) {
        return showing % 2 == 0;
    }

    private int trialOf(int showing) {
        return showing / 2 % tests.size();
    }

    @Override
    public int participants() {
        return design.participants;
    }

    @Override
    public void write(Path trials, int participant) throws IOException {
        Path folder = Files.createDirectory(trials.resolve("participant" + (participant + 1)));
        ChunkSet own = new ChunkSet(set.experiment(), set.shapes().forParticipant(participant), set.imageSize());
        own.writeAssignment(folder.resolve("shapes.csv"));
        // Pictures are numbered as they first appear, so that no name tells a target from a foil.
        Map<Arrangement, String> pictures = new LinkedHashMap<>();
        Function<Arrangement, String> path = shown -> trials.getFileName() + "/" + folder.getFileName() + "/"
                + pictures.computeIfAbsent(shown, key -> "picture" + (pictures.size() + 1) + ".png");

        ShapeScenes scenes =
                set.experiment().scenes().shuffled(design.seed.derive("scenes").derive(participant));
        IntFunction<Map<String, Object>> exposure = i -> {
            Map<String, Object> row = start(participant, i);
            row.put("scene", scenes.labels().get(i));
            row.put("image", path.apply(scenes.get(i)));
            return row;
        };
        Records.writeCsv(folder.resolve("exposure.csv"), scenes.size(), exposure);
        Records.writeJsonArray(folder.resolve("exposure.json"), scenes.size(), exposure);

        Counterbalancer.Session session = counterbalancer.session(participant);
        int count = session.stimuli().size();
        Records.writeCsv(folder.resolve("test.csv"), count, test(participant, session, path, UnaryOperator.identity()));
        Records.writeJsonArray(
                folder.resolve("test.json"), count, test(participant, session, path, TrialLists::browserKey));
        for (Map.Entry<Arrangement, String> picture : pictures.entrySet()) {
            Files.write(
                    folder.resolve(picture.getValue()),
                    own.draw(picture.getKey()).toPng());
        }
    }

    /** Yes stands for the target, wherever it is, so that answers need no decoding. */
    private IntFunction<Map<String, Object>> test(
            int participant,
            Counterbalancer.Session session,
            Function<Arrangement, String> path,
            UnaryOperator<String> key) {
        Grid grid = set.experiment().grid();
        return i -> {
            TestTrial trial = tests.get(trialOf(session.stimuli().get(i)));
            boolean targetFirst = isTargetFirst(session.stimuli().get(i));
            String firstKey = key.apply(session.yesKey());
            String secondKey = key.apply(session.noKey());
            Map<String, Object> row = start(participant, i);
            row.put("block", i / session.blockSize() + 1);
            row.put("stimulus", trial.name());
            row.put("test", trial.test());
            row.put("first", path.apply(grid.centre(targetFirst ? trial.target() : trial.foil())));
            row.put("second", path.apply(grid.centre(targetFirst ? trial.foil() : trial.target())));
            row.put("key_for_first", firstKey);
            row.put("key_for_second", secondKey);
            row.put("truth", 1);
            row.put("yes_key", targetFirst ? firstKey : secondKey);
            row.put("no_key", targetFirst ? secondKey : firstKey);
            row.put("correct_key", targetFirst ? firstKey : secondKey);
            return row;
        };
    }

    private static Map<String, Object> start(int participant, int trial) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("participant", participant + 1);
        row.put("trial", trial + 1);
        return row;
    }
}
