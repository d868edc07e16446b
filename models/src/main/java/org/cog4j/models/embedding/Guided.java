package org.cog4j.models.embedding;

import java.util.Arrays;
import java.util.Map;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.random.Seed;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/**
 * X = max(0, FW + b + Z), and loss = NLL + (α‖W‖² + γ‖Z‖² + 0.5 ΣX) / N for N trials. The bias b is a last row of W, which
 * meets a last column of ones in F and has no penalty. Use it within one {@link Scope} on the {@code cpu} backend.
 */
final class Guided implements Model {
    private static final float SPARSITY = 0.5f;

    /** α and γ */
    record Penalties(double weights, double residual) {}

    private final Tensor features;
    private final Tensor transposed;
    private final int featureDigest;
    private final Penalties penalties;
    private final int trials;
    private final Adam w;
    private final Adam z;
    private final Grid x;
    private final Grid byW;

    /** Takes F, with its column of ones, row by row. */
    Guided(Choices choices, float[] design, int dimensions, Penalties penalties, Seed seed) {
        this.penalties = penalties;
        trials = choices.size();
        int width = design.length / choices.rows();
        featureDigest = Arrays.hashCode(design);
        features = Tensor.of(design, choices.rows(), width);
        transposed = features.permute(1, 0);
        w = Adam.startingAt(Grid.normal(width, dimensions, 0, 0.1, seed));
        z = Adam.startingAt(Grid.normal(choices.rows(), dimensions, 0, 0.01, seed.derive("residual")));
        int bias = w.values().startOf(width - 1);
        Arrays.fill(w.block(w.values().blockOf(width - 1)), bias, bias + dimensions, 0.1f);
        x = z.values().blank();
        byW = w.values().blank();
    }

    @Override
    public Map<String, Adam> parameters() {
        return Map.of("w", w, "z", z);
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(
                "model", "guided",
                "weightPenalty", Double.toString(penalties.weights),
                "residualPenalty", Double.toString(penalties.residual),
                "featureDigest", Integer.toHexString(featureDigest));
    }

    @Override
    public Grid embedding() {
        return x;
    }

    /** Returns W, with b as its last row. */
    Grid map() {
        return w.values();
    }

    @Override
    public void prepare(long step) {
        x.set(multiply(features, w.values()));
        x.forEachBlock(block -> {
            Loops.addScaled(1, z.block(block), x.blocks[block]);
            Loops.clip(x.blocks[block], x.blocks[block]);
        });
    }

    @Override
    public void descend(Grid gradient, AdamStep adam, long nextStep) {
        gradient.forEachBlock(block -> {
            add(SPARSITY / trials, gradient.blocks[block]);
            Loops.unclip(x.blocks[block], gradient.blocks[block]);
        });
        float[] product = multiply(transposed, gradient);
        float[] weights = w.values().toArray();
        Arrays.fill(weights, weights.length - x.columns, weights.length, 0);
        Loops.addScaled((float) (2 * penalties.weights / trials), weights, product);
        byW.set(product);
        byW.forEachBlock(block -> w.descend(block, byW.blocks[block], adam));
        gradient.forEachBlock(block -> {
            Loops.addScaled((float) (2 * penalties.residual / trials), z.block(block), gradient.blocks[block]);
            z.descend(block, gradient.blocks[block], adam);
            gradient.clear(block);
        });
        prepare(nextStep);
    }

    private static void add(float constant, float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] += constant;
        }
    }

    private static float[] multiply(Tensor left, Grid right) {
        try (Scope product = Scope.on(Backends.cpu())) {
            return left.matmul(Tensor.of(right.toArray(), right.rows, right.columns))
                    .toArray();
        }
    }
}
