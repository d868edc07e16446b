package org.cog4j.metrics.behaviour;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The others' mean answers for each left-out participant, arranged so that a responder's mean correlation with them
 * can be updated answer by answer. Centred and at unit length, the means of participants who saw the same stimuli can
 * be added up beforehand, so a group of them costs no more than one.
 */
final class OthersMeans {
    private static final class Group {
        final int[] stimuli;
        final double[] weights;
        int members;

        Group(int[] stimuli) {
            this.stimuli = stimuli;
            this.weights = new double[stimuli.length];
        }
    }

    private final List<Group> groups;

    /** For each stimulus, the groups that saw it, and its weight in each. */
    private final int[][] groupsOf;

    private final double[][] weightsOf;

    OthersMeans(Panel panel) {
        Map<IntBuffer, Group> byStimuli = new LinkedHashMap<>();
        for (int p = 0; p < panel.people(); p++) {
            double[] means = panel.others(p);
            int[] shared = new int[means.length];
            Pairs moments = new Pairs();
            for (int i = 0; i < means.length; i++) {
                if (!Double.isNaN(means[i])) {
                    shared[moments.count()] = panel.stimuli[p][i];
                    means[moments.count()] = means[i];
                    moments.add(means[i], 0);
                }
            }
            if (moments.count() >= Pairs.FEWEST && moments.spreadX() > 0) {
                int[] stimuli = Arrays.copyOf(shared, moments.count());
                Group group = byStimuli.computeIfAbsent(IntBuffer.wrap(stimuli), unused -> new Group(stimuli));
                double mean = moments.meanX();
                double length = Math.sqrt(moments.spreadX());
                for (int i = 0; i < stimuli.length; i++) {
                    group.weights[i] += (means[i] - mean) / length;
                }
                group.members++;
            }
        }
        groups = new ArrayList<>(byStimuli.values());
        int[] counts = new int[panel.raters.length];
        for (Group group : groups) {
            for (int stimulus : group.stimuli) {
                counts[stimulus]++;
            }
        }
        groupsOf = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        weightsOf = Arrays.stream(counts).mapToObj(double[]::new).toArray(double[][]::new);
        for (int g = groups.size() - 1; g >= 0; g--) {
            Group group = groups.get(g);
            for (int i = 0; i < group.stimuli.length; i++) {
                int stimulus = group.stimuli[i];
                groupsOf[stimulus][--counts[stimulus]] = g;
                weightsOf[stimulus][counts[stimulus]] = group.weights[i];
            }
        }
    }

    /** Returns a responder who says no to everything. */
    Responder responder() {
        return new Responder(new double[groups.size()], new int[groups.size()]);
    }

    final class Responder {
        private final double[] products;
        private final int[] yeses;

        private Responder(double[] products, int[] yeses) {
            this.products = products;
            this.yeses = yeses;
        }

        Responder copy() {
            return new Responder(products.clone(), yeses.clone());
        }

        /** Turns a no into a yes with a step of 1, and back with −1. */
        void change(int stimulus, int step) {
            int[] affected = groupsOf[stimulus];
            double[] weights = weightsOf[stimulus];
            for (int i = 0; i < affected.length; i++) {
                products[affected[i]] += step * weights[i];
                yeses[affected[i]] += step;
            }
        }

        /** Returns the mean correlation over the participants for whom it is defined, or NaN. */
        double agreement() {
            double sum = 0;
            int members = 0;
            for (int g = 0; g < products.length; g++) {
                Group group = groups.get(g);
                double spread = (double) yeses[g] * (group.stimuli.length - yeses[g]) / group.stimuli.length;
                if (spread > 0) {
                    sum += products[g] / Math.sqrt(spread);
                    members += group.members;
                }
            }
            return sum / members;
        }
    }
}
