package org.cog4j.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times every feature at a usual size and at ten times that, and prints Markdown. An argument picks features by name. */
public final class Growth {
    private static final int FACTOR = 10;

    /** Larger data fall out of the caches, and a sort adds a logarithm. */
    private static final double TOLERATED = 2;

    private Growth() {}

    public static void main(String[] args) {
        Pattern chosen = Pattern.compile(args.length == 0 ? "" : args[0]);
        Samples samples = new Samples(new Inputs(Contestant.ROOT.resolve("benchmarks/target/inputs")));
        System.out.println("| Feature | N | ms | ms at 10 N | Growth | The job's own |\n|---|--:|--:|--:|--:|--:|");
        Stream.of(
                        DataFeatures.all(samples),
                        MetricFeatures.all(samples),
                        ModelFeatures.all(samples),
                        PictureFeatures.all(samples),
                        CommandFeatures.all(samples))
                .flatMap(List::stream)
                .filter(feature -> chosen.matcher(feature.name()).find())
                .forEach(feature -> System.out.println(row(feature)));
    }

    private static String row(Feature feature) {
        double usual = Stopwatch.best(0.5, 2, feature.job().apply(feature.usual()));
        double large = Stopwatch.best(0.3, 1, feature.job().apply(FACTOR * feature.usual()));
        double own = Math.pow(FACTOR, feature.power());
        return String.format(
                Locale.ROOT,
                large / usual > TOLERATED * own
                        ? "| %s | %,d | %s | %s | **%.1f** | %,.0f |"
                        : "| %s | %,d | %s | %s | %.1f | %,.0f |",
                feature.name(),
                feature.usual(),
                Race.round(usual),
                Race.round(large),
                large / usual,
                own);
    }
}
