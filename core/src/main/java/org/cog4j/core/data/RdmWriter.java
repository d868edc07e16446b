package org.cog4j.core.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.Hdf5Writer;
import org.cog4j.core.format.internal.Hdf5Writer.Group;
import org.cog4j.core.format.internal.MatWriter;
import org.cog4j.core.format.internal.NpyWriter;
import org.cog4j.core.format.internal.Numbers;
import org.cog4j.core.format.internal.RowSource;
import org.cog4j.core.format.internal.TableWriter;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;
import us.hebi.matlab.mat.types.Array;

/** Writes RDMs in each format. */
final class RdmWriter {
    private static final String MAT_FIELD = "RDM";

    private final Rdms rdms;
    private final int size;
    private final String labelsName;

    /** The labels, if any, and then the conditions' descriptors. */
    private final Map<String, List<String>> conditions = new LinkedHashMap<>();

    private RdmWriter(Rdms rdms) {
        this.rdms = rdms;
        size = rdms.labels().size();
        Map<String, List<String>> descriptors = rdms.conditionDescriptors();
        String name = "labels";
        while (descriptors.containsKey(name)) {
            name += "_";
        }
        labelsName = rdms.labels().isPositional() ? Descriptors.INDEX : name;
        if (!rdms.labels().isPositional()) {
            conditions.put(labelsName, rdms.labels().asList());
        }
        conditions.putAll(descriptors);
    }

    static void write(Rdms rdms, Path file) {
        FileFormat format = FileFormat.of(file);
        if (format == FileFormat.TEXT && rdms.size() > 1) {
            throw InvalidInputException.in(
                    file, "a text file holds one RDM, not " + rdms.size() + "; save to .npz, .mat or .h5 instead");
        }
        RdmWriter writer = new RdmWriter(rdms);
        AtomicFile.write(file, temporary -> {
            switch (format) {
                case TEXT -> TableWriter.write(temporary, FileFormat.separatorOf(file), writer::writeTable);
                case NPY -> NpyWriter.write(temporary, writer.leadingShape(), writer.squares());
                case NPZ -> writer.writeArchive(temporary);
                case MAT -> writer.writeStructs(temporary);
                case HDF5 -> writer.writeAsRsatoolbox(temporary);
            }
        });
    }

    private boolean describesConditions() {
        return conditions.keySet().stream().anyMatch(name -> !name.equals(labelsName));
    }

    private void writeTable(TableWriter table) {
        boolean labelled = !rdms.labels().isPositional();
        if (labelled) {
            List<String> header = new ArrayList<>(rdms.labels().asList());
            header.add(0, "label");
            table.row(header);
        }
        for (int i = 0; i < size; i++) {
            table.row(labelled ? List.of(rdms.labels().get(i)) : List.of(), row(rdms.get(0), i));
        }
    }

    private void writeArchive(Path file) throws IOException {
        Map<String, List<String>> texts = new LinkedHashMap<>();
        if (!rdms.labels().isPositional()) {
            texts.put("labels", rdms.labels().asList());
        }
        texts.put(RdmNaming.NAMES, rdms.names());
        rdms.descriptors().forEach((name, values) -> texts.put(RdmNaming.RDM_DESCRIPTORS + "/" + name, values));
        if (describesConditions()) {
            conditions.forEach((name, values) -> texts.put(RdmLabels.PATTERN_DESCRIPTORS + "/" + name, values));
            texts.put(RdmLabels.CHOICE, List.of(labelsName));
        }
        NpyWriter.writeArchive(file, "rdms", leadingShape(), squares(), texts);
    }

    /** As MATLAB's RSA toolbox saves them, with a further field for each descriptor. */
    private void writeStructs(Path file) throws IOException {
        Set<String> described = rdms.descriptors().keySet();
        if (described.contains(MAT_FIELD)) {
            throw new InvalidInputException("a descriptor cannot be saved under the name '" + MAT_FIELD + "'");
        }
        MatWriter.requireRoom((double) rdms.size() * size * size * Double.BYTES);
        List<Map<String, Array>> structs = new ArrayList<>();
        for (Rdm rdm : rdms) {
            Map<String, Array> fields = new LinkedHashMap<>();
            fields.put(MAT_FIELD, MatWriter.matrix(size, size, false, rdm::get));
            fields.put(RdmDescriptors.NAME, MatWriter.string(rdm.name()));
            described.forEach(
                    name -> fields.put(name, MatWriter.string(rdm.descriptors().getOrDefault(name, ""))));
            structs.add(fields);
        }
        Map<String, Array> variables = new LinkedHashMap<>(Map.of("RDMs", MatWriter.structs(structs)));
        if (!rdms.labels().isPositional()) {
            variables.put("labels", MatWriter.strings(rdms.labels().asList()));
        }
        if (describesConditions()) {
            Map<String, Array> fields = new LinkedHashMap<>();
            conditions.forEach((name, values) -> fields.put(name, MatWriter.strings(values)));
            variables.put(RdmLabels.PATTERN_DESCRIPTORS, MatWriter.structs(List.of(fields)));
            variables.put(RdmLabels.CHOICE, MatWriter.string(labelsName));
        }
        MatWriter.write(file, variables);
    }

    /** What all RDMs share is saved both for the whole and for each, so that rsatoolbox finds it at either level. */
    private void writeAsRsatoolbox(Path file) throws IOException {
        Map<String, String> shared =
                new LinkedHashMap<>(RdmDescriptors.sharedBy(rdms.asList()).own());
        Map<String, List<String>> each = new LinkedHashMap<>(Map.of(RdmDescriptors.NAME, rdms.names()));
        each.putAll(rdms.descriptors());
        String measure = shared.remove(Rdm.MEASURE);
        if (measure != null) {
            each.remove(Rdm.MEASURE);
        }
        Map<String, String> top = new LinkedHashMap<>();
        top.put(RdmNaming.MEASURE, Objects.requireNonNullElse(measure, RdmNaming.NO_MEASURE));
        if (describesConditions()) {
            top.put(RdmLabels.CHOICE, labelsName);
        }
        Hdf5Writer.write(
                file,
                RdmVariables.TRIANGLES,
                writer -> rdms.forEach(rdm -> writer.accept(rdm.heldTriangle())),
                Group.ofValues(top),
                Map.of(
                        RdmNaming.GLOBAL_DESCRIPTORS, Group.ofValues(shared),
                        RdmNaming.RDM_DESCRIPTORS, Group.ofLists(each, RdmDescriptors.NAME),
                        RdmLabels.PATTERN_DESCRIPTORS, Group.ofLists(conditions, labelsName)));
    }

    private List<Integer> leadingShape() {
        return rdms.size() == 1 ? List.of(size) : List.of(rdms.size(), size);
    }

    private RowSource squares() {
        return writer -> {
            for (Rdm rdm : rdms) {
                for (int i = 0; i < size; i++) {
                    writer.accept(row(rdm, i));
                }
            }
        };
    }

    private Numbers row(Rdm rdm, int i) {
        double[] row = new double[size];
        Arrays.setAll(row, j -> rdm.get(i, j));
        return Numbers.of(row);
    }
}
