package org.cog4j.models.embedding;

import static org.cog4j.models.embedding.Loops.TINY;

import java.util.Map;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.random.Seed;

/** Loss = NLL + (λ/m) Σ|X| + 0.01 Σ max(0, −X), for m objects. */
final class Spose implements Model {
    private static final float NEGATIVITY = 0.01f;

    private final Adam x;
    private final Penalty sparsity;
    private final double smallestPeak;

    Spose(int objects, int dimensions, Penalty sparsity, double smallestPeak, Seed seed) {
        this.smallestPeak = smallestPeak;
        this.sparsity = sparsity;
        x = Adam.startingAt(Grid.normal(objects, dimensions, 0.1, 0.01, seed));
    }

    @Override
    public Map<String, Adam> parameters() {
        return Map.of("x", x);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of("model", "spose", "sparsity", Double.toString(sparsity.weight()));
    }

    @Override
    public Grid embedding() {
        return x.values();
    }

    @Override
    public void prepare(long step) {}

    @Override
    public int[] kept() {
        return Pruning.byLargestWeight(x.values(), smallestPeak);
    }

    /** Returns the loss without the NLL. */
    double penalty() {
        double size = 0;
        double negative = 0;
        for (float[] block : x.values().blocks) {
            for (float weight : block) {
                size += Math.abs(weight);
                negative += Math.max(0, -weight);
            }
        }
        return sparsity.weight() / x.values().rows * size + NEGATIVITY * negative;
    }

    @Override
    public void descend(Grid gradient, AdamStep adam, long nextStep) {
        float perWeight = (float) (sparsity.at(nextStep) / gradient.rows);
        gradient.forEachBlock(block -> {
            addPenalties(x.block(block), gradient.blocks[block], perWeight);
            x.descend(block, gradient.blocks[block], adam);
            gradient.clear(block);
        });
    }

    private static void addPenalties(float[] x, float[] gradient, float perWeight) {
        for (int i = 0; i < x.length; i++) {
            float size = Math.abs(x[i]);
            gradient[i] += (perWeight * x[i] + NEGATIVITY / 2 * (x[i] - size)) / (size + TINY);
        }
    }
}
