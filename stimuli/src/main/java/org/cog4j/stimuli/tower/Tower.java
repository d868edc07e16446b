package org.cog4j.stimuli.tower;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.io.Require;
import org.jspecify.annotations.Nullable;

/** A column of equal, solid cubes on a level floor. Immutable. */
public final class Tower {
    /** The most blocks in a tower. */
    public static final int MAX_SIZE = 32;

    private final double side;
    private final List<Block> blocks;
    private final double[] cosines;
    private final double[] sines;

    private Tower(double side, List<Block> blocks) {
        this.side = side;
        this.blocks = blocks;
        cosines = new double[blocks.size()];
        sines = new double[blocks.size()];
        Arrays.setAll(cosines, i -> Math.cos(Math.toRadians(blocks.get(i).turn())));
        Arrays.setAll(sines, i -> Math.sin(Math.toRadians(blocks.get(i).turn())));
    }

    /** Stacks blocks, bottom first. */
    public static Tower of(double side, List<Block> blocks) {
        Require.positive("a block's side", side);
        if (blocks.size() < 2 || blocks.size() > MAX_SIZE) {
            throw new InvalidInputException("a tower has 2 to " + MAX_SIZE + " blocks, not " + blocks.size());
        }
        return new Tower(side, List.copyOf(blocks));
    }

    /** Stacks blocks that differ only in their place from left to right, bottom first. */
    public static Tower inPlane(double side, double... x) {
        return of(side, Arrays.stream(x).mapToObj(at -> new Block(at, 0, 0)).toList());
    }

    /** Returns the length of a block's edge. */
    public double side() {
        return side;
    }

    /** Lists the blocks, bottom first. */
    public List<Block> blocks() {
        return blocks;
    }

    /** Returns the number of blocks. */
    public int size() {
        return blocks.size();
    }

    /** Tells whether the {@link #margin()} is positive. A tower that is balanced exactly on an edge stands. */
    public boolean falls() {
        return margin() > 0;
    }

    /**
     * Returns M = max<sub>i</sub> |c<sub>i</sub> − x<sub>i</sub>| − side / 2, where c<sub>i</sub> is the centroid of all
     * blocks above block i: how far the worst of them lies beyond an edge of its support. The distance is taken along
     * both of the support's own axes. M is in the units of {@link #side()}, and at least −side / 2.
     */
    public double margin() {
        return margin(Disturbance.NONE);
    }

    /** Returns the margin after a disturbance. A tilt θ moves each centroid by tan θ times its height over the support. */
    public double margin(Disturbance disturbance) {
        double sumX = 0;
        double sumDepth = 0;
        double worst = 0;
        for (int i = blocks.size() - 1, above = 0; i >= 0; i--, above++) {
            double x = blocks.get(i).x() + side * disturbance.right[i];
            double depth = blocks.get(i).depth() + side * disturbance.back[i];
            if (above > 0) {
                double height = side * above / 2;
                double right = sumX / above + height * disturbance.leanRight - x;
                double back = sumDepth / above + height * disturbance.leanBack - depth;
                double along = Math.abs(right * cosines[i] + back * sines[i]);
                double across = Math.abs(back * cosines[i] - right * sines[i]);
                worst = Math.max(worst, Math.max(along, across));
            }
            sumX += x;
            sumDepth += depth;
        }
        return worst - side / 2;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tower that && side == that.side && blocks.equals(that.blocks);
    }

    @Override
    public int hashCode() {
        return 31 * Double.hashCode(side) + blocks.hashCode();
    }

    @Override
    public String toString() {
        return "Tower of side " + side + " that " + (falls() ? "falls" : "stands") + ": " + blocks;
    }
}
