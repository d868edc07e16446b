package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.Variables;
import org.cog4j.core.io.InvalidInputException;

/**
 * The patterns among the variables of a binary file.
 *
 * @param descriptors a value for each row
 * @param shared the descriptors of the whole
 * @param holder where the file keeps its descriptors, and so would keep its labels
 * @param repeated whether each item has several rows, as in a time course, so that nothing labels the rows
 */
record PatternVariables(
        List<Numbers> rows,
        Map<String, List<String>> descriptors,
        Map<String, String> shared,
        List<String> channelNames,
        Variables holder,
        boolean repeated) {
    static final String CHANNEL_DESCRIPTORS = "channel_descriptors";

    private static final String TIME_DESCRIPTORS = "time_descriptors";
    private static final String TOOLBOX_PATTERNS = "responsePatterns";

    static PatternVariables find(Variables file) {
        if (file.groups().containsKey(TOOLBOX_PATTERNS)) {
            return fromToolbox(file.group(TOOLBOX_PATTERNS));
        }
        if (file.arrays().isEmpty() && file.groups().size() == 1) {
            List<Variables> struct = file.groups().values().iterator().next();
            if (struct.size() == 1) {
                return find(struct.get(0));
            }
        }
        if (RdmVariables.isFromRsatoolbox(file) || Cosmo.holdsRdms(file)) {
            throw new InvalidInputException("it holds RDMs, not patterns");
        }
        String name = matrixName(file);
        NumberArray matrix = Objects.requireNonNull(file.arrays().get(name));
        if (matrix.shape().size() < 2) {
            throw new InvalidInputException("'" + name + "' is a vector of " + matrix + ", not items × channels");
        }
        int count = matrix.rows().size();
        Variables holder =
                file.groupOrSelf(Cosmo.isDataset(file) ? Cosmo.ATTRIBUTES : PatternFiles.RSATOOLBOX_DESCRIPTORS);
        Map<String, List<String>> descriptors = Descriptors.in(holder, count);
        descriptors.remove(name);
        Map<String, String> shared = new LinkedHashMap<>();
        Descriptors.in(file.group(RdmNaming.GLOBAL_DESCRIPTORS), 1)
                .forEach((key, value) -> shared.put(key, value.get(0)));
        if (!file.groups().containsKey(TIME_DESCRIPTORS) || matrix.shape().size() != 3) {
            List<String> channels =
                    channelNames(file, count == 0 ? 0 : matrix.rows().get(0).length());
            return new PatternVariables(matrix.rows(), descriptors, shared, channels, holder, false);
        }
        // rsatoolbox's TemporalDataset is observations × channels × times.
        int channels = matrix.shape().get(1);
        int times = matrix.shape().get(2);
        List<Numbers> rows = IntStream.range(0, times * count)
                .mapToObj(i -> matrix.rows().get(i % count).everyNth(i / count, times, channels))
                .toList();
        Map<String, List<String>> crossed =
                cross(descriptors, count, Descriptors.in(file.group(TIME_DESCRIPTORS), times), times);
        return new PatternVariables(rows, crossed, shared, channelNames(file, channels), holder, true);
    }

    private static String matrixName(Variables file) {
        Map<String, NumberArray> arrays = file.arrays();
        for (String usual : List.of(PatternFiles.MATRIX, PatternFiles.RSATOOLBOX_MATRIX, "features", Cosmo.SAMPLES)) {
            if (arrays.containsKey(usual) && (!usual.equals(Cosmo.SAMPLES) || Cosmo.isDataset(file))) {
                return usual;
            }
        }
        List<String> matrices = arrays.entrySet().stream()
                .filter(entry -> arrays.size() == 1 || !entry.getValue().isVector())
                .map(Map.Entry::getKey)
                .toList();
        if (matrices.isEmpty()) {
            Descriptors.requireReadable(file);
            throw new InvalidInputException("it holds no matrix of items × channels");
        }
        if (matrices.size() > 1) {
            throw new InvalidInputException("it holds the matrices " + LabelMatcher.quote(matrices)
                    + "; save the one to use as '" + PatternFiles.MATRIX + "'");
        }
        return matrices.get(0);
    }

    private static List<String> channelNames(Variables file, int channels) {
        if (Cosmo.isDataset(file)) {
            return Cosmo.voxelNames(file, channels);
        }
        return file.group(CHANNEL_DESCRIPTORS).texts().values().stream()
                .filter(names -> names.size() == channels && Descriptors.allDiffer(names))
                .findFirst()
                .orElse(List.of());
    }

    /** MATLAB's RSA toolbox keeps voxels × conditions × sessions under a region and a subject. */
    private static PatternVariables fromToolbox(Variables regions) {
        String region = only(regions.groups(), "regions");
        String subject = only(regions.group(region).arrays(), "subjects");
        NumberArray betas =
                Objects.requireNonNull(regions.group(region).arrays().get(subject));
        if (betas.size() == 0 || betas.shape().size() < 2 || betas.shape().size() > 3) {
            throw new InvalidInputException("'" + subject + "' is " + betas + ", not voxels × conditions × sessions");
        }
        int conditions = betas.shape().get(1);
        int sessions = betas.shape().size() == 3 ? betas.shape().get(2) : 1;
        List<Numbers> rows = new ArrayList<>();
        for (int i = 0; i < sessions * conditions; i++) {
            int place = i % conditions * sessions + i / conditions;
            rows.add(Numbers.of(
                    betas.rows().stream().mapToDouble(voxel -> voxel.get(place)).toArray()));
        }
        Map<String, List<String>> descriptors = cross(
                Map.of("condition", Labels.positional(conditions).asList()), conditions,
                Map.of("session", Labels.positional(sessions).asList()), sessions);
        Map<String, String> shared = new TreeMap<>(Map.of("region", region, "subject", subject));
        return new PatternVariables(rows, descriptors, shared, List.of(), regions, true);
    }

    private static String only(Map<String, ?> fields, String what) {
        if (fields.size() != 1) {
            throw new InvalidInputException("'" + TOOLBOX_PATTERNS + "' has " + fields.size() + " " + what + ", "
                    + LabelMatcher.quote(List.copyOf(fields.keySet())) + "; save each in a file of its own");
        }
        return fields.keySet().iterator().next();
    }

    /** Describes rows that run through the inner items once for each outer one. */
    private static Map<String, List<String>> cross(
            Map<String, List<String>> inner, int inners, Map<String, List<String>> outer, int outers) {
        int[] rows = IntStream.range(0, inners * outers).toArray();
        Map<String, List<String>> crossed = new LinkedHashMap<>();
        inner.forEach((name, values) -> crossed.put(
                name,
                DescriptorTable.pick(
                        values, IntStream.of(rows).map(i -> i % inners).toArray())));
        outer.forEach((name, values) -> crossed.put(
                name,
                DescriptorTable.pick(
                        values, IntStream.of(rows).map(i -> i / inners).toArray())));
        return crossed;
    }
}
