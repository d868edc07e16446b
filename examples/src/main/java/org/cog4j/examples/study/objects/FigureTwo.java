package org.cog4j.examples.study.objects;

import static org.cog4j.report.Numbers.fixed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Location;
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.metrics.layout.Overlap;
import org.cog4j.metrics.layout.Recovery;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.Panels;
import org.cog4j.report.Series;
import org.cog4j.stimuli.room.RoomObject;

/** The paper's figure 2: depth, bearing and distance against the truth, and which objects are segmented best. */
final class FigureTwo {
    static final int POINTS = 400;

    private static final double SIDE = 170;
    private static final double MEDIAN_RADIUS = 0.375;
    private static final double BAND = 0.3;

    private record Scored(RoomObject object, double iou) {}

    private FigureTwo() {}

    static Panels of(Variant opple, TestSet tests) {
        LayoutScore score = opple.score();
        List<LayoutScore.Found> shown = score.found().stream().limit(POINTS).toList();
        return Panels.of(
                scatter("Depth", "depth", score.depth(), sampledDepths(tests.truth()), sampledDepths(opple.layouts())),
                places("Bearing", "bearing (°)", score.bearing(), shown, Location::bearing),
                places("Distance", "distance", score.distance(), shown, Location::distance),
                bySizeAndDistance(score, tests));
    }

    private static double[] sampledDepths(List<Layout> layouts) {
        Seed seed = Seed.of(0);
        int side = layouts.get(0).depth().width();
        return IntStream.range(0, POINTS)
                .mapToDouble(i -> layouts.get(i % layouts.size())
                        .depth()
                        .depth((int) (side * seed.uniform(2 * i)), (int) (side * seed.uniform(2 * i + 1))))
                .toArray();
    }

    private static Chart places(
            String title,
            String axis,
            Recovery fit,
            List<LayoutScore.Found> found,
            ToDoubleFunction<Location> measure) {
        return scatter(
                title,
                axis,
                fit,
                found.stream()
                        .map(LayoutScore.Found::truth)
                        .mapToDouble(measure)
                        .toArray(),
                found.stream()
                        .map(LayoutScore.Found::inferred)
                        .mapToDouble(measure)
                        .toArray());
    }

    private static Chart scatter(String title, String axis, Recovery fit, double[] truth, double[] inferred) {
        return Chart.of("True " + axis, "Inferred " + axis)
                .with(Series.points("", truth, inferred))
                .withIdentityLine()
                .withSize(SIDE, SIDE)
                .withTitle(title + ", r = " + fixed(fit.r(), 2));
    }

    private static Chart bySizeAndDistance(LayoutScore score, TestSet tests) {
        List<Scored> all = new ArrayList<>();
        for (int scene = 0; scene < tests.truth().size(); scene++) {
            List<RoomObject> objects = tests.rooms().get(scene).objects(1);
            for (Overlap.Match match : score.masks().pictures().get(scene).matches()) {
                all.add(new Scored(objects.get(match.object() - 1), match.iou()));
            }
        }
        return Chart.of(
                        Axis.of("True distance"),
                        Axis.of("Intersection over union").withRange(0, 1))
                .with(byDistance("Larger", all, true))
                .with(byDistance("Smaller", all, false))
                .withSize(SIDE, SIDE)
                .withTitle("Masks");
    }

    private static Series byDistance(String name, List<Scored> all, boolean larger) {
        Map<Double, Double> means = all.stream()
                .filter(scored -> (scored.object.radius() > MEDIAN_RADIUS) == larger)
                .collect(Collectors.groupingBy(
                        scored ->
                                1 + BAND * (Math.floor((scored.object.location().distance() - 1) / BAND) + 0.5),
                        TreeMap::new,
                        Collectors.averagingDouble(Scored::iou)));
        return Series.line(
                name,
                means.keySet().stream().mapToDouble(Double::doubleValue).toArray(),
                means.values().stream().mapToDouble(Double::doubleValue).toArray());
    }
}
