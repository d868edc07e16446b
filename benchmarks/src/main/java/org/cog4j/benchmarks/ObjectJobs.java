package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.VECTOR;
import static org.cog4j.benchmarks.Contestant.java;
import static org.cog4j.benchmarks.Contestant.python;

import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.clip.Clip;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.random.Seed;
import org.cog4j.models.opple.OppleDesign;
import org.cog4j.models.opple.OppleTrainer;
import org.cog4j.stimuli.room.Rooms;

/** A step of OPPLE's scaffold alone. Both contestants' frames are in memory. */
public final class ObjectJobs {
    private static final int STEPS = 1400;

    private ObjectJobs() {}

    static Race race() {
        return new Race(
                "OPPLE's scaffold at 32 × 32",
                List.of("A training step, batch 16"),
                List.of(java("cog4j", List.of(VECTOR), ObjectJobs.class), python("PyTorch", "torch_objects")));
    }

    public static void main(String[] args) {
        Clips rooms =
                Rooms.of(2000, Seed.of(77)).withImageSize(32).withObjects(2, 2).clips();
        List<Clip> drawn = IntStream.range(0, rooms.size()).mapToObj(rooms::get).toList();
        OppleTrainer trainer = OppleTrainer.of(OppleDesign.SMALL).withSteps(STEPS, 1);
        Stopwatch.print(Stopwatch.medianStep(
                STEPS,
                progress ->
                        trainer.withProgress(progress).train(Clips.of(drawn.size(), rooms.fieldOfView(), drawn::get))));
    }
}
