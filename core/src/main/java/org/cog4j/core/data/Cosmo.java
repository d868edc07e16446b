package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/** CoSMoMVPA's datasets: a matrix of samples × features, and a struct of attributes with a value for each sample. */
final class Cosmo {
    static final String SAMPLES = "samples";
    static final String ATTRIBUTES = "sa";

    private static final String CHUNKS = "chunks";
    private static final List<String> AXES = List.of("i", "j", "k");

    private Cosmo() {}

    static boolean isDataset(Variables scope) {
        return scope.arrays().containsKey(SAMPLES) && scope.groups().containsKey(ATTRIBUTES);
    }

    /** Tells whether each sample is a pair of targets, as {@code cosmo_dissimilarity_matrix_measure} gives them. */
    static boolean holdsRdms(Variables scope) {
        return isDataset(scope)
                && scope.group(ATTRIBUTES).arrays().keySet().containsAll(List.of("targets1", "targets2"));
    }

    /** Returns an RDM for each feature, and for each chunk where datasets were stacked. */
    static List<Rdm> rdms(Variables dataset, String name, ReadOptions options) {
        NumberArray samples = Objects.requireNonNull(dataset.arrays().get(SAMPLES));
        int count = samples.rows().size();
        Variables attributes = dataset.group(ATTRIBUTES);
        List<Variables> targets = dataset.group("a").group("sdim").groups().getOrDefault("values", List.of());
        List<String> names = targets.isEmpty() ? List.of() : Descriptors.values(targets.get(0), "values");
        int[] first = indices(attributes, "targets1", count, names.size());
        int[] second = indices(attributes, "targets2", count, names.size());
        Labels labels = Descriptors.INDEX.equals(options.label) ? Labels.positional(names.size()) : Labels.of(names);
        DescriptorTable table = new DescriptorTable("sample", count, Descriptors.in(attributes, count));
        boolean stacked = table.columns().containsKey(CHUNKS);
        Map<String, int[]> chunks = stacked
                ? table.groups(CHUNKS)
                : Map.of("", IntStream.range(0, count).toArray());
        int features = samples.rows().get(0).length();
        List<Rdm> rdms = new ArrayList<>();
        chunks.forEach((chunk, rows) -> {
            for (int feature = 0; feature < features; feature++) {
                double[] upper = new double[Rdm.pairsOf(labels.size())];
                Arrays.fill(upper, Double.NaN);
                for (int row : rows) {
                    int pair = first[row] == second[row] ? -1 : Rdm.pairOf(first[row], second[row], labels.size());
                    if (pair < 0 || !Double.isNaN(upper[pair])) {
                        throw new InvalidInputException("sample " + (row + 1) + ", of targets " + names.get(first[row])
                                + " and " + names.get(second[row])
                                + ", is no new pair; tell stacked RDMs apart by sa.chunks");
                    }
                    upper[pair] = samples.rows().get(row).get(feature);
                }
                String numbered = RdmVariables.numbered(name, rdms.size(), chunks.size() * features);
                rdms.add(new Rdm(numbered, labels, upper).withDescriptor(CHUNKS, chunk));
            }
        });
        return rdms;
    }

    /** Names each feature by its voxel, as {@code cosmo_3_1_2} and counting from 1, if the dataset has their places. */
    static List<String> voxelNames(Variables dataset, int features) {
        Map<String, NumberArray> places = dataset.group("fa").arrays();
        if (!AXES.stream()
                .allMatch(axis -> places.containsKey(axis) && places.get(axis).size() == features)) {
            return List.of();
        }
        // A pruned dataset counts only the coordinates that are left, and lists them here.
        List<Variables> kept = dataset.group("a").group("fdim").groups().getOrDefault("values", List.of());
        String[] names = new String[features];
        Arrays.fill(names, "cosmo");
        for (int axis = 0; axis < AXES.size(); axis++) {
            List<String> coordinates =
                    kept.size() == AXES.size() ? Descriptors.values(kept.get(axis), "values") : List.of();
            NumberArray along = Objects.requireNonNull(places.get(AXES.get(axis)));
            for (int feature = 0; feature < features; feature++) {
                int place = (int) along.get(feature);
                names[feature] +=
                        "_" + (place >= 1 && place <= coordinates.size() ? coordinates.get(place - 1) : place);
            }
        }
        return List.of(names);
    }

    private static int[] indices(Variables attributes, String name, int count, int targets) {
        NumberArray array = Objects.requireNonNull(attributes.arrays().get(name));
        if (array.size() != count
                || count == 0
                || !IntStream.range(0, count).allMatch(i -> array.get(i) >= 1 && array.get(i) <= targets)) {
            throw new InvalidInputException("sa." + name + " does not give each sample a place among the " + targets
                    + " targets in a.sdim.values");
        }
        return IntStream.range(0, count).map(i -> (int) array.get(i) - 1).toArray();
    }
}
