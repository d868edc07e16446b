package org.cog4j.models.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.junit.jupiter.api.Test;

class LikelihoodTest {
    private static final List<String> SHAPES =
            IntStream.range(0, 12).mapToObj(String::valueOf).toList();

    @Test
    void matchesAnIndependentComputation() {
        double[] biases = new double[12];
        Arrays.fill(biases, -6);
        SceneTable table = new SceneTable(SHAPES, List.of(Arrangement.parse("0 1"), Arrangement.parse("0 2")));
        double[] values = new Likelihood(new ChunkModel(biases, 12, 0.5, 2, 2), table)
                .ofEach(List.of(new Chunk(0b11, 0, new double[] {0, -0.5, 0, 0.5})));
        assertThat(values).containsExactly(new double[] {-4.946, -18.496}, within(1e-3));
    }

    @Property(tries = 40, seed = "1")
    void equalsTheSumOverAllStatesWithTheFullCovariance(@ForAll long seed) {
        UniformRandomProvider random = Seed.of(seed).generator();
        double[] biases = random.doubles(6, -3, 0).toArray();
        double weight = random.nextDouble(2, 16);
        List<Chunk> chunks = IntStream.range(0, random.nextInt(1, 7))
                .mapToObj(i -> Prior.drawParameters((random.nextLong(1, 64) & random.nextLong(64)) | 1L << i, random))
                .toList();
        List<Arrangement> scenes = Stream.of("0 1 / 2 .", "5", "3 . 4 / 1 0 2 / . . 5", "2 1 / . 0", "4 / 5")
                .map(Arrangement::parse)
                .toList();
        SceneTable table = new SceneTable(SHAPES.subList(0, 6), scenes);
        Likelihood likelihood = new Likelihood(new ChunkModel(biases, weight, 0.5, 2, 1.5), table);
        double[] expected = IntStream.range(0, scenes.size())
                .mapToDouble(i -> bruteForce(chunks, biases, weight, table.present[i], table.positions[i]))
                .toArray();
        assertThat(likelihood.ofEach(chunks)).containsExactly(expected, within(1e-9));
        assertThat(Group.of(chunks).stream().mapToDouble(likelihood::gain).sum())
                .isCloseTo(
                        DoubleStream.of(expected).sum()
                                - DoubleStream.of(likelihood.ofEach(List.of())).sum(),
                        within(1e-3));
    }

    private static double bruteForce(List<Chunk> chunks, double[] biases, double weight, long present, double[] v) {
        int[] shown = SceneTable.members(present);
        double total = 0;
        for (int state = 0; state < 1 << chunks.size(); state++) {
            List<Chunk> active = IntStream.of(SceneTable.members(state))
                    .mapToObj(chunks::get)
                    .toList();
            double p = 1;
            for (Chunk chunk : chunks) {
                p /= 1 + Math.exp(active.contains(chunk) ? -chunk.logOdds : chunk.logOdds);
            }
            long[] causes = IntStream.range(0, biases.length)
                    .mapToLong(
                            j -> active.stream().filter(chunk -> chunk.links(j)).count())
                    .toArray();
            for (int j = 0; j < biases.length; j++) {
                p /= 1 + Math.exp(((present >> j & 1) == 1 ? -1 : 1) * (biases[j] + weight * (double) causes[j]));
            }
            total += p * density(active, causes, shown, v);
        }
        return Math.log(total);
    }

    private static double density(List<Chunk> active, long[] causes, int[] shown, double[] v) {
        double[][] shares = new double[shown.length][active.size()];
        double[][] covariance = new double[shown.length][shown.length];
        double[][] errors = new double[2][shown.length];
        for (int p = 0; p < shown.length; p++) {
            int j = shown[p];
            double precision = 0.25 + (causes[j] > 0 ? 4 : 0);
            for (int axis = 0; axis < 2; axis++) {
                errors[axis][p] = v[2 * j + axis];
                for (int i = 0; i < active.size(); i++) {
                    if (active.get(i).links(j)) {
                        shares[p][i] = 4.0 / (double) causes[j] / precision;
                        errors[axis][p] -= shares[p][i] * active.get(i).offset(j, axis);
                    }
                }
            }
            for (int q = 0; q <= p; q++) {
                covariance[p][q] = (p == q ? 1 / precision : 0) + 2.25 * Vectors.dot(shares[p], shares[q]);
            }
        }
        Cholesky cholesky = Cholesky.of(covariance, 0);
        double density = 1;
        for (double[] error : errors) {
            density *= Math.exp(-Vectors.dot(error, cholesky.solve(error)) / 2);
        }
        for (int p = 0; p < shown.length; p++) {
            density /= 2 * Math.PI * Math.pow(cholesky.factor()[p][p], 2);
        }
        return density;
    }
}
