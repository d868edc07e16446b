package org.cog4j.core.format.internal;

import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.object.datatype.Reference;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.ejml.data.DMatrixSparseTriplet;

/**
 * Parses a MATLAB file of version 7.3. It is an HDF5 file whose arrays have their axes reversed, and whose cells and
 * struct arrays hold references to their elements.
 */
final class Mat73Parser {
    private static final Pattern PLAIN_CLASS =
            Pattern.compile("double|single|logical|u?int\\d+|char|cell|struct|canonical empty|");

    private final Hdf5Values file;

    private Mat73Parser(Hdf5Values file) {
        this.file = file;
    }

    static Variables read(Hdf5Values file) throws IOException {
        return new Mat73Parser(file).members(file.root(), 0);
    }

    private Variables members(Group group, int depth) throws IOException {
        Variables variables = Variables.empty();
        for (Node node : group) {
            if (!node.getName().startsWith("#")) {
                add(node.getName(), node, variables, depth);
            }
        }
        return variables;
    }

    private void add(String name, Node node, Variables into, int depth) throws IOException {
        file.visit(depth);
        if (node.isLink()) {
            into.unreadable().put(name, Hdf5Values.LINK);
        } else if (!PLAIN_CLASS.matcher(classOf(node)).matches()) {
            if (!classOf(node).equals("function_handle")) {
                into.unreadable().put(name, MatVariables.OBJECT);
            }
        } else if (node instanceof Group group && group.getAttribute("MATLAB_sparse") != null) {
            addSparse(name, group, into);
        } else if (node instanceof Group group && !group.getChildren().isEmpty()) {
            into.groups().put(name, struct(group, depth + 1));
        } else if (node instanceof Dataset dataset) {
            addArray(name, dataset, into, depth);
        }
    }

    private void addArray(String name, Dataset dataset, Variables into, int depth) throws IOException {
        String kind = classOf(dataset);
        if (dataset.isEmpty() || number(dataset, "MATLAB_empty") != 0) {
            if (kind.equals("char") || kind.equals("cell")) {
                into.texts().put(name, List.of());
            } else {
                into.arrays().put(name, NumberArray.EMPTY);
            }
        } else if (dataset.getDataType() instanceof Reference) {
            List<Variables> cells = new ArrayList<>();
            addElements(name, dataset, cells, depth + 1);
            MatVariables.addCells(name, cells, into);
        } else if (!Hdf5Values.holdsNumbers(dataset)) {
            into.unreadable().put(name, MatVariables.COMPLEX);
        } else if (kind.equals("char")) {
            int width = dataset.getDataType().getSize();
            into.texts()
                    .put(
                            name,
                            MatVariables.lines(
                                    shape(dataset),
                                    file.bytes(dataset),
                                    width,
                                    ByteOrder.LITTLE_ENDIAN,
                                    file.budget()));
        } else {
            into.arrays().put(name, file.numbers(dataset, shape(dataset), true));
        }
    }

    /** In a struct array, each field is an array of references that, unlike a cell array, has no class. */
    private List<Variables> struct(Group group, int depth) throws IOException {
        List<Variables> elements = new ArrayList<>();
        for (Node field : group) {
            if (field.isLink()
                    || !(field instanceof Dataset references)
                    || !(references.getDataType() instanceof Reference)
                    || !classOf(field).isEmpty()) {
                return List.of(members(group, depth));
            }
            addElements(field.getName(), references, elements, depth);
        }
        return elements;
    }

    private void addElements(String name, Dataset references, List<Variables> elements, int depth) throws IOException {
        long[] addresses = file.addresses(references);
        for (int i = 0; i < addresses.length; i++) {
            if (i == elements.size()) {
                elements.add(Variables.empty());
            }
            add(name, file.root().getNodeByAddress(addresses[i]), elements.get(i), depth);
        }
    }

    private void addSparse(String name, Group matrix, Variables into) throws IOException {
        if (matrix.getChild("data") instanceof Dataset data && !Hdf5Values.holdsNumbers(data)) {
            into.unreadable().put(name, MatVariables.COMPLEX);
            return;
        }
        int rows = Math.toIntExact(number(matrix, "MATLAB_sparse"));
        NumberArray columnStarts = part(matrix, "jc");
        NumberArray entryRows = part(matrix, "ir");
        NumberArray values = part(matrix, "data");
        int columns = (int) columnStarts.size() - 1;
        DMatrixSparseTriplet entries = new DMatrixSparseTriplet(rows, columns, 0);
        for (int column = 0, entry = 0; column < columns; column++) {
            for (; entry < columnStarts.get(column + 1L); entry++) {
                entries.addItemCheck((int) entryRows.get(entry), column, values.get(entry));
            }
        }
        SparseArrays.add(name, entries, into, file.budget());
    }

    private NumberArray part(Group matrix, String name) throws IOException {
        return matrix.getChild(name) instanceof Dataset part
                ? file.numbers(part, Hdf5Values.shape(part), false)
                : NumberArray.EMPTY;
    }

    private static List<Integer> shape(Dataset dataset) {
        List<Integer> shape = new ArrayList<>(Hdf5Values.shape(dataset));
        Collections.reverse(shape);
        return shape;
    }

    private String classOf(Node node) {
        return String.join("", file.strings(node.getAttribute("MATLAB_class")));
    }

    private static long number(Node node, String name) {
        Attribute attribute = node.getAttribute(name);
        return attribute != null && attribute.getData() instanceof Number value ? value.longValue() : 0;
    }
}
