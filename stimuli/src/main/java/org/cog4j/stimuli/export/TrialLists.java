package org.cog4j.stimuli.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.stimuli.export.Counterbalancer.Session;

/** Writes each participant's trials as PsychoPy's conditions file and as jsPsych's timeline variables. */
final class TrialLists implements ParticipantFiles {
    private static final Set<String> COLUMNS =
            Set.of("participant", "trial", "block", "stimulus", "mask", "truth", "yes_key", "no_key", "correct_key");

    private final TrialDesign design;
    private final StimulusSet set;
    private final List<String> stimuli;
    private final List<String> masks;
    private final Counterbalancer counterbalancer;

    /** Takes the paths of the images, and of the masks if there are any. */
    TrialLists(TrialDesign design, StimulusSet set, List<String> stimuli, List<String> masks) {
        if (COLUMNS.contains(set.condition().name())) {
            throw new InvalidInputException("a condition cannot be named '"
                    + set.condition().name() + "', which trial lists use themselves; rename it");
        }
        this.design = design;
        this.set = set;
        this.stimuli = stimuli;
        this.masks = masks;
        counterbalancer = new Counterbalancer(design, set, stimuli.size());
    }

    @Override
    public int participants() {
        return design.participants;
    }

    @Override
    public void write(Path folder, int participant) throws IOException {
        Session session = counterbalancer.session(participant);
        Session inBrowser = new Session(
                session.stimuli(), session.blockSize(), browserKey(session.yesKey()), browserKey(session.noKey()));
        String name = "participant" + (participant + 1);
        int count = session.stimuli().size();
        Records.writeCsv(folder.resolve(name + ".csv"), count, trials(participant, session));
        Records.writeJsonArray(folder.resolve(name + ".json"), count, trials(participant, inBrowser));
    }

    private IntFunction<Map<String, Object>> trials(int participant, Session session) {
        List<String> maskOrder = maskOrder(participant, session.stimuli().size());
        return trial -> {
            int stimulus = session.stimuli().get(trial);
            StimulusSet.Cell cell = set.cell(stimulus);
            Map<String, Object> row = new LinkedHashMap<>();
            row.put("participant", participant + 1);
            row.put("trial", trial + 1);
            row.put("block", trial / session.blockSize() + 1);
            row.put("stimulus", stimuli.get(stimulus));
            if (!masks.isEmpty()) {
                row.put("mask", maskOrder.get(trial));
            }
            row.put(set.condition().name(), cell.level());
            row.put("truth", cell.truth() ? 1 : 0);
            row.put("yes_key", session.yesKey());
            row.put("no_key", session.noKey());
            row.put("correct_key", cell.truth() ? session.yesKey() : session.noKey());
            return row;
        };
    }

    /** Uses every mask before any again. */
    private List<String> maskOrder(int participant, int trials) {
        UniformRandomProvider random =
                design.seed.derive("masks").derive(participant).generator();
        List<String> order = new ArrayList<>();
        while (!masks.isEmpty() && order.size() < trials) {
            List<String> round = new ArrayList<>(masks);
            ListSampler.shuffle(random, round);
            order.addAll(round);
        }
        return order;
    }

    /** PsychoPy's {@code left} is jsPsych's {@code ArrowLeft}. */
    static String browserKey(String key) {
        return TrialDesign.ARROWS.contains(key)
                ? "Arrow" + Character.toUpperCase(key.charAt(0)) + key.substring(1)
                : key;
    }
}
