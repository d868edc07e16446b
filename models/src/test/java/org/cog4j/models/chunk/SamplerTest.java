package org.cog4j.models.chunk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.random.Seed;
import org.cog4j.core.scene.Arrangement;
import org.junit.jupiter.api.Test;

class SamplerTest {
    private static final ChunkModel MODEL = new ChunkModel(new double[] {-1, -1, -1}, 16, 0.5, 2, 1);
    private static final Prior PRIOR = new Prior(3, 3, 0.3);

    /** An inventory is a set of link sets, and so the bits 1 to 7 of an index. */
    private static double[] enumerate(SceneTable table, int draws) {
        Likelihood likelihood = new Likelihood(MODEL, table);
        UniformRandomProvider random = Seed.of(1).generator();
        double[] masses = new double[256];
        for (int inventory = 0; inventory < 256; inventory += 2) {
            int[] links = SceneTable.members(inventory);
            double prior = links.length > PRIOR.mostChunks() ? 0 : 1;
            for (int k = 0; k < links.length; k++) {
                int size = Integer.bitCount(links[k]);
                prior *= (k + 1) * 0.9 * Math.pow(0.3, size) * Math.pow(0.7, 3 - size);
            }
            for (int draw = 0; draw < draws && prior > 0; draw++) {
                List<Chunk> chunks = IntStream.of(links)
                        .mapToObj(set -> Prior.drawParameters(set, random))
                        .toList();
                masses[inventory] += prior
                        * Math.exp(DoubleStream.of(likelihood.ofEach(chunks)).sum());
            }
        }
        double total = DoubleStream.of(masses).sum();
        return DoubleStream.of(masses).map(mass -> mass / total).toArray();
    }

    private static List<Chain.Sample> sample(SceneTable table) {
        return new Chain(table, MODEL, PRIOR, new LinkProposal(PRIOR, table), Seed.of(2))
                .run(1_000_000, 50_000, () -> {})
                .samples();
    }

    /** Returns the total variation distance. */
    private static double distance(List<Chain.Sample> samples, double[] expected) {
        double[] differences = expected.clone();
        for (Chain.Sample sample : samples) {
            differences[
                    sample.chunks().stream()
                            .mapToInt(chunk -> 1 << (int) chunk.links)
                            .sum()] -= 1.0 / samples.size();
        }
        return DoubleStream.of(differences).map(Math::abs).sum() / 2;
    }

    private static SceneTable table(String... scenes) {
        return new SceneTable(
                List.of("A", "B", "C"),
                Stream.of(scenes).map(Arrangement::parse).toList());
    }

    @Test
    void matchesEnumerationOnThreeShapes() {
        SceneTable table = table("A B", "A B / . C", "C");
        List<Chain.Sample> samples = sample(table);
        assertThat(distance(samples, enumerate(table, 6000))).isLessThan(0.04);
        assertThat(distance(samples, enumerate(table(), 1))).isGreaterThan(0.25);
    }

    @Test
    void returnsThePriorWithoutData() {
        List<Chain.Sample> samples = sample(table());
        assertThat(distance(samples, enumerate(table(), 1))).isLessThan(0.025);
        List<Chunk> chunks =
                samples.stream().flatMap(sample -> sample.chunks().stream()).toList();
        assertThat(chunks.stream()
                        .mapToDouble(chunk -> Math.abs(chunk.logOdds))
                        .average()
                        .orElseThrow())
                .isCloseTo(2, within(0.06));
        assertThat(chunks.stream()
                        .mapToDouble(chunk -> chunk.offsets[0] * chunk.offsets[0])
                        .average()
                        .orElseThrow())
                .isCloseTo(1, within(0.04));
    }

    @Test
    void proposesLinksAsOftenAsItSays() {
        LinkProposal proposal = new LinkProposal(PRIOR, table("A B", "A B / . C", "A B / . C", "C"));
        UniformRandomProvider random = Seed.of(3).generator();
        double[] shares = new double[8];
        for (int i = 0; i < 100_000; i++) {
            shares[(int) proposal.draw(random)] += 1e-5;
        }
        for (int links = 1; links < 8; links++) {
            assertThat(shares[links]).isCloseTo(Math.exp(proposal.logProbability(links)), within(0.005));
        }
    }

    @Test
    void rHatFollowsItsFormula() {
        // The halves have the means 1, 1, 3 and 3, and the variance 2.
        assertThat(Diagnostics.splitRHat(List.of(List.of(0.0, 2.0, 2.0, 0.0), List.of(2.0, 4.0, 4.0, 2.0))))
                .isCloseTo(Math.sqrt(0.5 + 4.0 / 3 / 2), within(1e-12));
    }
}
