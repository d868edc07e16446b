package org.cog4j.models.chunk;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * The hidden states of a group for scenes with certain shapes, found by best-first search as they are needed. A state's
 * bound assumes that its shapes lie just where it expects them. Not thread-safe.
 */
final class Explanations {
    /** A state whose first chunks are decided. */
    private record Node(int decided, long active, double bound) implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return Double.compare(other.bound, bound);
        }
    }

    private final ChunkModel model;
    private final Group group;
    private final long present;
    private final PriorityQueue<Node> open = new PriorityQueue<>();
    private Explanation[] found = new Explanation[4];
    private double[] bounds = new double[4];
    private int count;

    /** Takes the group's shapes that are present. */
    Explanations(ChunkModel model, Group group, long present) {
        this.model = model;
        this.group = group;
        this.present = present;
        double bound = 0;
        for (Chunk chunk : group.chunks) {
            bound += Math.max(chunk.logOn, chunk.logOff);
        }
        for (long rest = present; rest != 0; rest &= rest - 1) {
            bound += model.presentGain[Long.numberOfTrailingZeros(rest)][Long.SIZE];
        }
        open.add(new Node(0, 0, bound));
    }

    /** Returns the log of the sum over states, without those that are sure to be {@code margin} nats below the best. */
    double gain(double[] positions, double margin) {
        double slack = margin;
        for (long rest = present; rest != 0; rest &= rest - 1) {
            int at = 2 * Long.numberOfTrailingZeros(rest);
            slack += model.loosePrecision * (positions[at] * positions[at] + positions[at + 1] * positions[at + 1]) / 2;
        }
        double best = Double.NEGATIVE_INFINITY;
        double sum = 1;
        for (int i = 0; i < count ? bounds[i] > best - slack : findAbove(best - slack); i++) {
            double gain = found[i].gain(positions);
            if (gain > best) {
                sum = best > gain - margin ? 1 + sum * Math.exp(best - gain) : 1;
                best = gain;
            } else if (gain > best - margin) {
                sum += Math.exp(gain - best);
            }
        }
        return sum == 1 ? best : best + Math.log(sum);
    }

    /** Returns the likeliest state of a scene whose {@link #gain} has been asked for. */
    Explanation best(double[] positions) {
        return Arrays.stream(found, 0, count)
                .max(Comparator.comparingDouble(state -> state.gain(positions)))
                .orElseThrow();
    }

    private boolean findAbove(double floor) {
        while (!open.isEmpty() && open.element().bound > floor) {
            Node node = open.remove();
            if (node.decided < group.chunks.length) {
                branch(node);
                continue;
            }
            if (count == found.length) {
                found = Arrays.copyOf(found, 2 * count);
                bounds = Arrays.copyOf(bounds, 2 * count);
            }
            found[count] = new Explanation(model, group, present, node.active);
            bounds[count++] = node.bound;
            return true;
        }
        return false;
    }

    /** An active chunk pays for its absent shapes and its unknown position. An inactive one forgoes the present shapes that no other can explain. */
    private void branch(Node node) {
        Chunk chunk = group.chunks[node.decided];
        double start = node.bound - Math.max(chunk.logOn, chunk.logOff);
        double on = start + chunk.logOn;
        double off = start + chunk.logOff;
        int own = 0;
        long possible = node.active | (-2L << node.decided);
        for (long rest = chunk.links; rest != 0; rest &= rest - 1) {
            int j = Long.numberOfTrailingZeros(rest);
            if ((present >>> j & 1) == 0) {
                int before = Long.bitCount(group.linkers[j] & node.active);
                on += model.absentGain[j][before + 1] - model.absentGain[j][before];
            } else if ((group.linkers[j] & possible) == 0) {
                off -= model.presentGain[j][Long.SIZE];
                own++;
            }
        }
        on -= model.leastLogDeterminant[own];
        open.add(new Node(node.decided + 1, node.active | 1L << node.decided, on));
        open.add(new Node(node.decided + 1, node.active, off));
    }
}
