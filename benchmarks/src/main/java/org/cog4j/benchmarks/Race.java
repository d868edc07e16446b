package org.cog4j.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Contestants that do the same jobs. The first is the one with which the others are compared. */
record Race(String title, List<String> jobs, List<Contestant> contestants) {
    /** Runs the contestants in turn, round after round, so that a slow spell of the machine falls on all of them. */
    String run(int rounds) {
        double[][][] times = new double[contestants.size()][jobs.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int who = 0; who < contestants.size(); who++) {
                double[] result = contestants.get(who).run();
                for (int job = 0; job < jobs.size(); job++) {
                    times[who][job][round] = result[job];
                }
            }
        }
        List<String> lines = new ArrayList<>(List.of(
                "### " + title,
                "",
                "| Job | Contestant | Median ms | Range | Time ÷ "
                        + contestants.get(0).name() + "'s |",
                "|---|---|--:|--:|--:|"));
        for (int job = 0; job < jobs.size(); job++) {
            for (int who = 0; who < contestants.size(); who++) {
                lines.add(row(who == 0 ? jobs.get(job) : "", contestants.get(who), times[who][job], times[0][job]));
            }
        }
        return String.join("\n", lines) + "\n";
    }

    private static String row(String job, Contestant contestant, double[] times, double[] ours) {
        var range = Arrays.stream(times).summaryStatistics();
        double median = Stopwatch.median(times);
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s–%s | %.2f |",
                job,
                contestant.name(),
                round(median),
                round(range.getMin()),
                round(range.getMax()),
                median / Stopwatch.median(ours));
    }

    static String round(double milliseconds) {
        return String.format(
                Locale.ROOT,
                milliseconds < 0.2 ? "%.3f" : milliseconds < 10 ? "%.2f" : milliseconds < 100 ? "%.1f" : "%,.0f",
                milliseconds);
    }
}
