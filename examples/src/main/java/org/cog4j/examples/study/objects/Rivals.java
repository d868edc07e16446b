package org.cog4j.examples.study.objects;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.work.Parallel;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.metrics.layout.MaskScore;
import org.cog4j.models.slots.ColourClusters;
import org.cog4j.models.slots.FixedLayout;
import org.cog4j.models.slots.SlotMethod;
import org.cog4j.models.slots.SlotModel;
import org.cog4j.models.slots.SlotTrainer;
import org.cog4j.stimuli.room.Rooms;

/**
 * Slot Attention, MONet, colour clusters and fixed masks, on one kind of scene.
 *
 * @param fixed how the fixed masks score with their mean depth and locations
 */
record Rivals(TestSet tests, List<Contender> all, LayoutScore fixed) {
    /** How many scenes each of the two baselines sees the truth of, to choose its settings. */
    private static final int VALIDATION = 300;

    private static final int MOST_CLUSTERS = 8;

    /** Takes the rivals' steps from a function of the method. {@code kind} names the scenes in files and progress. */
    static Rivals of(
            String kind, Rooms training, TestSet tests, ToIntFunction<SlotMethod> steps, Effort effort, StudyRun run) {
        List<Contender> all = new ArrayList<>();
        for (SlotMethod method : SlotMethod.values()) {
            String name = method.name().toLowerCase(Locale.ROOT).replace('_', '-') + "-" + kind;
            String file = name + ".safetensors";
            Stopwatch watch = new Stopwatch(run.progress("Training " + method.title() + " on " + kind + " scenes"));
            SlotModel model = SlotTrainer.of(method)
                    .withImageSize(effort.rivalSide())
                    .withSteps(steps.applyAsInt(method))
                    .withSeed(run.seed().derive(file))
                    .withProgress(watch)
                    .withCheckpoints(run.checkpoint(name))
                    .train(training.images());
            run.save("models/" + file, model::write);
            all.add(Contender.of(method.title(), tests.show(model::segment), tests, watch.seconds()));
        }
        List<Layout> known = IntStream.range(0, Math.min(VALIDATION, effort.tests()))
                .mapToObj(training::layout)
                .toList();
        int clusters = bestClusters(training, known);
        all.add(Contender.of(
                "Colour clusters", tests.show(image -> ColourClusters.of(image, clusters)), tests, Double.NaN));
        Layout fixed = FixedLayout.fit(known);
        all.add(Contender.of(
                "Fixed masks", Collections.nCopies(tests.truth().size(), fixed.masks()), tests, Double.NaN));
        return new Rivals(tests, all, tests.score(fixed));
    }

    Contender best() {
        return Collections.max(
                all, Comparator.comparingDouble(rival -> rival.score().foregroundRand()));
    }

    private static int bestClusters(Rooms training, List<Layout> known) {
        double[] scores = new double[MOST_CLUSTERS + 1];
        List<Image> images = IntStream.range(0, known.size())
                .mapToObj(i -> training.image(i, 1))
                .toList();
        Parallel.forEach(
                MOST_CLUSTERS - 1,
                i -> scores[i + 2] = MaskScore.of(
                                known.stream().map(Layout::masks).toList(),
                                images.stream()
                                        .map(image -> ColourClusters.of(image, i + 2))
                                        .toList())
                        .foregroundRand());
        return IntStream.rangeClosed(2, MOST_CLUSTERS)
                .boxed()
                .max(Comparator.comparingDouble(count -> scores[count]))
                .orElseThrow();
    }
}
