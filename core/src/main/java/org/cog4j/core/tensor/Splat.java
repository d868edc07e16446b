package org.cog4j.core.tensor;

import static org.cog4j.core.backend.FusedSplat.SUMS;

import java.util.List;
import org.cog4j.core.backend.FusedSplat;

/**
 * An image after each pixel has been thrown to a new place, and spread bilinearly over the four pixels there. Where several
 * land, their colours are averaged with the weights bilinear × share × priority.
 *
 * @param colours of shape [batch, 3, height, width], black where nothing lands
 * @param coverage the sum of bilinear × share, of shape [batch, 1, height, width]. It has no gradient.
 */
public record Splat(Tensor colours, Tensor coverage) {
    private static final float LEAST_WEIGHT = 1e-22f;

    /**
     * Throws each pixel once for each layer. The colours, of shape [batch, 3, height, width], are taken as constants. The
     * other four have shape [batch, layers, height, width], and have gradients. Pixel centres lie at whole numbers, and
     * what lands outside is lost.
     */
    public static Splat of(Tensor colours, Tensor columns, Tensor rows, Tensor shares, Tensor priorities) {
        if (colours.rank() != 4 || colours.length(1) != 3 || shares.rank() != 4) {
            throw new IllegalArgumentException("cannot splat " + colours + " with shares in " + shares
                    + "; their shapes must be [batch, 3, height, width] and [batch, layers, height, width]");
        }
        List<Tensor> landings = List.of(columns, rows, shares, priorities);
        for (Tensor each : landings) {
            Shapes.require(
                    "a landing", colours.beside(each).shape(), Shapes.with(colours.shape(), 1, shares.length(1)));
        }
        Tensor sums = colours.backend()
                .fusedSplat()
                .map(fused -> fused(fused, colours.detached(), landings))
                .orElseGet(() -> composed(colours.detached(), columns, rows, shares, priorities));
        return new Splat(
                sums.slice(1, 0, 3).dividedBy(sums.slice(1, 3, 4).plus(LEAST_WEIGHT)),
                sums.detached().slice(1, 4, 5));
    }

    private static Tensor fused(FusedSplat fused, Tensor colours, List<Tensor> landings) {
        int height = colours.length(2);
        int width = colours.length(3);
        Tensor sums = colours.blank(Shapes.with(colours.shape(), 1, SUMS));
        fused.forward(height, width, colours.buffer(), buffers(landings), sums.buffer());
        return sums.from(landings, g -> {
            Tensor[] gradients =
                    landings.stream().map(each -> each.blank(each.shape())).toArray(Tensor[]::new);
            fused.backward(height, width, colours.buffer(), buffers(landings), g.buffer(), buffers(List.of(gradients)));
            return gradients;
        });
    }

    private static FusedSplat.Landings buffers(List<Tensor> four) {
        return new FusedSplat.Landings(
                four.get(0).buffer(),
                four.get(1).buffer(),
                four.get(2).buffer(),
                four.get(3).buffer());
    }

    /** Scatters onto canvases with a margin of one pixel, into which all that lands outside is gathered. */
    private static Tensor composed(Tensor colours, Tensor columns, Tensor rows, Tensor shares, Tensor priorities) {
        int batch = colours.length(0);
        int height = colours.length(2);
        int width = colours.length(3);
        int canvas = (height + 2) * (width + 2);
        float[] starts = new float[batch];
        for (int image = 0; image < batch; image++) {
            starts[image] = image * canvas + width + 3;
        }
        Tensor origins = Tensor.of(starts, batch, 1, 1, 1).on(colours.backend());
        int[] asRows = {batch, -1, height, width, 1};
        Tensor weights = shares.times(priorities).reshape(asRows);
        Tensor pixels = colours.permute(0, 2, 3, 1).reshape(batch, 1, height, width, 3);
        Tensor thrown = Tensor.concatenate(List.of(weights.times(pixels), weights, shares.reshape(asRows)), 4);
        Tensor sums = Tensor.zeros(1).on(colours.backend());
        for (int neighbour = 0; neighbour < 4; neighbour++) {
            int right = neighbour % 2;
            int below = neighbour / 2;
            Tensor column = columns.detached().floor().plus(right).atLeast(-1).atMost(width);
            Tensor row = rows.detached().floor().plus(below).atLeast(-1).atMost(height);
            Tensor targets = origins.plus(row.times(width + 2)).plus(column);
            Tensor bilinear = nearness(columns, right).times(nearness(rows, below));
            sums = sums.plus(thrown.times(bilinear.reshape(asRows))
                    .reshape(-1, SUMS)
                    .scatterRows(targets.reshape(-1), batch * canvas));
        }
        return sums.reshape(batch, height + 2, width + 2, SUMS)
                .slice(1, 1, height + 1)
                .slice(2, 1, width + 1)
                .permute(0, 3, 1, 2);
    }

    /** Returns the bilinear weight of the pixel before (0) or after (1) each position. */
    private static Tensor nearness(Tensor positions, int after) {
        Tensor fraction = positions.minus(positions.detached().floor());
        return Elementwise.affine(fraction, 2 * after - 1, 1 - after);
    }
}
