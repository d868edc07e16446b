package org.cog4j.models.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.cog4j.core.scene.Arrangement;
import org.cog4j.core.scene.Placement;

/** Runs the generative model forwards. */
final class SceneSampler {
    private final ChunkModel model;
    private final List<String> shapes;
    private final UniformRandomProvider random;
    private final NormalizedGaussianSampler normal;

    SceneSampler(ChunkModel model, List<String> shapes, UniformRandomProvider random) {
        this.model = model;
        this.shapes = shapes;
        this.random = random;
        normal = ZigguratSampler.NormalizedGaussian.of(random);
    }

    Arrangement draw(List<Census.Entry> samples) {
        List<Placement> scene = List.of();
        while (scene.isEmpty()) {
            scene = place(samples.get(random.nextInt(samples.size())).sample().chunks());
        }
        return new Arrangement(scene).at(1, 1);
    }

    private List<Placement> place(List<Chunk> inventory) {
        int[] causes = new int[shapes.size()];
        double[][] sums = new double[shapes.size()][2];
        for (Chunk chunk : inventory) {
            if (random.nextDouble() < Math.exp(chunk.logOn)) {
                double[] centre = {model.chunkDeviation * normal.sample(), model.chunkDeviation * normal.sample()};
                for (int j : SceneTable.members(chunk.links)) {
                    causes[j]++;
                    Arrays.setAll(sums[j], axis -> sums[j][axis] + centre[axis] + chunk.offset(j, axis));
                }
            }
        }
        List<Placement> scene = new ArrayList<>();
        for (int j = 0; j < causes.length; j++) {
            if (random.nextDouble() < Logs.sigmoid(model.biases[j] + model.weight * causes[j])) {
                double deviation = 1 / Math.sqrt(causes[j] == 0 ? model.loosePrecision : model.precision);
                double share = model.pull / Math.max(1, causes[j]);
                double row = share * sums[j][0] + deviation * normal.sample();
                double column = share * sums[j][1] + deviation * normal.sample();
                scene.add(nearestFree(shapes.get(j), row, column, scene));
            }
        }
        return scene;
    }

    private static Placement nearestFree(String shape, double row, double column, List<Placement> taken) {
        // A square of this reach always has a free cell.
        int reach = 1 + (int) Math.sqrt(taken.size());
        return around(row, reach)
                .boxed()
                .flatMap(r -> around(column, reach).mapToObj(c -> new Placement(shape, r, c)))
                .filter(cell ->
                        taken.stream().noneMatch(old -> old.row() == cell.row() && old.column() == cell.column()))
                .min(Comparator.comparingDouble(cell -> Math.hypot(cell.row() - row, cell.column() - column)))
                .orElseThrow();
    }

    /** Keeps within the largest grid. */
    private static IntStream around(double position, int reach) {
        int limit = Arrangement.MAX_SIDE / 2 - 1 - reach;
        int centre = (int) Math.max(-limit, Math.min(limit, Math.round(position)));
        return IntStream.rangeClosed(centre - reach, centre + reach);
    }
}
