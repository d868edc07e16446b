package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Parses a variable of a MATLAB file of version 5. Numbers go straight from the file into their rows. */
final class Mat5Parser {
    private final ByteInput in;
    private final ByteOrder order;
    private final MemoryBudget budget;

    /** The start of a data element, whose padding runs to {@code end}. */
    private record Tag(int type, long bytes, long end) {
        ElementType element() {
            return Objects.requireNonNull(MatTypes.ELEMENTS.get(type));
        }

        int count() {
            return Math.toIntExact(bytes / element().width);
        }
    }

    Mat5Parser(ByteInput in, ByteOrder order, MemoryBudget budget) {
        this.in = in;
        this.order = order;
        this.budget = budget;
    }

    void addVariable(Variables into) throws IOException {
        add(null, into, 0);
    }

    /** A cell or field has no name of its own, and takes the given one. */
    private void add(@Nullable String givenName, Variables into, int depth) throws IOException {
        Tag array = tag();
        require(array.type == MatTypes.MATRIX);
        if (array.bytes == 0) {
            into.arrays().put(Objects.requireNonNullElse(givenName, ""), NumberArray.EMPTY);
            return;
        }
        int flags = (int) vector().get(0);
        int kind = flags & 0xff;
        List<Integer> shape = kind == MatTypes.OPAQUE_CLASS ? List.of() : shape();
        String ownName = UTF_8.decode(bytes(tag())).toString();
        String name = givenName == null ? ownName : givenName;
        if (kind == MatTypes.OPAQUE_CLASS || kind == MatTypes.OBJECT_CLASS || depth > Variables.MAX_DEPTH) {
            into.unreadable().put(name, MatVariables.OBJECT);
        } else if ((flags & MatTypes.COMPLEX_FLAG) != 0) {
            into.unreadable().put(name, MatVariables.COMPLEX);
        } else if (kind == MatTypes.CELL_CLASS) {
            MatVariables.addCells(name, elements(shape, List.of(name), depth), into);
        } else if (kind == MatTypes.STRUCT_CLASS) {
            List<String> fields = fieldNames();
            if (!fields.isEmpty()) {
                into.groups().put(name, elements(shape, fields, depth));
            }
        } else if (kind == MatTypes.CHAR_CLASS) {
            Tag text = tag();
            into.texts().put(name, MatVariables.lines(shape, bytes(text), text.element().width, order, budget));
        } else if (kind == MatTypes.SPARSE_CLASS) {
            into.arrays().put(name, sparse(shape, (flags & MatTypes.LOGICAL_FLAG) != 0));
        } else if (kind != MatTypes.FUNCTION_CLASS) {
            // MATLAB stores whole doubles in narrower types.
            Tag values = tag();
            boolean floats = kind == MatTypes.SINGLE_CLASS
                    || (kind != MatTypes.DOUBLE_CLASS && values.element().fitsFloat());
            into.arrays().put(name, numbers(values, shape, floats));
        }
        // Some writers state too large a size for a whole variable.
        if (depth > 0) {
            in.skip(array.end - in.position());
        }
    }

    /** Reads the elements of a struct or cell array, first dimension fastest. */
    private List<Variables> elements(List<Integer> shape, List<String> fields, int depth) throws IOException {
        double count = NumberArray.product(shape);
        budget.spend(count * fields.size() * Variables.OWN_BYTES);
        List<Variables> elements = new ArrayList<>();
        while (elements.size() < count) {
            Variables element = Variables.empty();
            for (String field : fields) {
                add(field, element, depth + 1);
            }
            elements.add(element);
        }
        return elements;
    }

    private List<String> fieldNames() throws IOException {
        int width = (int) vector().get(0);
        ByteBuffer names = bytes(tag());
        return Strings.padded(names, width == 0 ? 0 : names.remaining() / width, width, UTF_8);
    }

    private NumberArray sparse(List<Integer> shape, boolean logical) throws IOException {
        NumberArray rows = vector();
        NumberArray columnStarts = vector();
        return MatVariables.dense(shape.get(0), columnStarts, rows, logical ? entry -> 1 : vector()::get, budget);
    }

    private List<Integer> shape() throws IOException {
        NumberArray sizes = vector();
        require(sizes.size() >= 2);
        List<Integer> shape = LongStream.range(0, sizes.size())
                .mapToObj(axis -> (int) sizes.get(axis))
                .toList();
        require(shape.stream().allMatch(size -> size >= 0));
        return shape;
    }

    private NumberArray vector() throws IOException {
        Tag tag = tag();
        return numbers(tag, List.of(tag.count()), false);
    }

    private NumberArray numbers(Tag tag, List<Integer> shape, boolean floats) throws IOException {
        require(NumberArray.product(shape) == tag.count());
        NumberArray array =
                ArrayLoader.load(shape, floats, true, in.numbers(tag.element(), order, tag.count()), budget);
        in.skip(tag.end - in.position());
        return array;
    }

    private ByteBuffer bytes(Tag tag) throws IOException {
        budget.spend((double) tag.bytes);
        ByteBuffer content = in.next(Math.toIntExact(tag.bytes));
        in.skip(tag.end - in.position());
        return content;
    }

    /** Up to four bytes of data share the tag's eight, with their count in the upper half of its first word. */
    private Tag tag() throws IOException {
        int first = in.next(Integer.BYTES).order(order).getInt();
        if (first >>> 16 != 0) {
            return new Tag(first & 0xffff, first >>> 16, in.position() + Integer.BYTES);
        }
        long bytes = Integer.toUnsignedLong(in.next(Integer.BYTES).order(order).getInt());
        return new Tag(first, bytes, in.position() + MatTypes.padded(bytes));
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalStateException("an array's header does not fit its content");
        }
    }
}
