package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jhdf.GlobalHeap;
import io.jhdf.HdfFile;
import io.jhdf.Utils;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.api.dataset.ContiguousDataset;
import io.jhdf.dataset.DatasetBase;
import io.jhdf.exceptions.UnsupportedHdfException;
import io.jhdf.object.datatype.DataType;
import io.jhdf.object.datatype.EnumDataType;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.FloatingPoint;
import io.jhdf.object.datatype.OrderedDataType;
import io.jhdf.object.datatype.StringData;
import io.jhdf.storage.HdfBackingStorage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** An open HDF5 file. jHDF finds its nodes; their numbers and strings are decoded here, within a memory budget. */
final class Hdf5Values {
    static final String LINK = "is a link; save the data themselves";

    private static final int NODE_BYTES = 1 << 11;
    private static final Map<Integer, String> NUMPY_BOOLEANS = Map.of(0, "FALSE", 1, "TRUE");

    private final HdfFile root;
    private final HdfBackingStorage storage;
    private final MemoryBudget budget;
    private final Map<Long, GlobalHeap> heaps = new HashMap<>();

    private Hdf5Values(HdfFile root, MemoryBudget budget) {
        this.root = root;
        this.storage = root.getHdfBackingStorage();
        this.budget = budget;
    }

    interface Parser {
        Variables read(Hdf5Values file) throws IOException;
    }

    static Variables open(Path file, MemoryBudget budget, Parser parser) throws IOException {
        try (HdfFile root = new HdfFile(file)) {
            if (root.getHdfBackingStorage().getSuperblock().getEndOfFileAddress() > Files.size(file)) {
                throw ByteInput.endsEarly();
            }
            return parser.read(new Hdf5Values(root, budget));
        } catch (InvalidInputException e) {
            throw e;
        } catch (RuntimeException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof UnsupportedHdfException) {
                    throw new InvalidInputException(
                            "it uses a part of HDF5 that cannot be read (" + cause.getMessage()
                                    + "); copy it to a file made without libver",
                            e);
                }
            }
            throw new InvalidInputException("it is cut short, damaged or no HDF5 file (" + e.getMessage() + ")", e);
        }
    }

    HdfFile root() {
        return root;
    }

    MemoryBudget budget() {
        return budget;
    }

    /** Counts a node, since nodes can refer to each other without end. */
    void visit(int depth) {
        if (depth > Variables.MAX_DEPTH) {
            throw new InvalidInputException("its groups are nested more than " + Variables.MAX_DEPTH + " deep");
        }
        budget.spend(NODE_BYTES);
    }

    static List<Integer> shape(Dataset dataset) {
        return IntStream.of(dataset.getDimensions()).boxed().toList();
    }

    static boolean holdsNumbers(Dataset dataset) {
        return elementType(storedType(dataset)).isPresent();
    }

    private static DataType storedType(Dataset dataset) {
        return dataset.getDataType() instanceof EnumDataType names
                        && names.getEnumMapping().equals(NUMPY_BOOLEANS)
                ? names.getBaseType()
                : dataset.getDataType();
    }

    private static Optional<ElementType> elementType(DataType type) {
        if (type instanceof FixedPoint integer) {
            return ElementType.of((integer.isSigned() ? "i" : "u") + type.getSize());
        }
        return type instanceof FloatingPoint ? ElementType.of("f" + type.getSize()) : Optional.empty();
    }

    NumberArray numbers(Dataset dataset, List<Integer> shape, boolean columnMajor) throws IOException {
        ElementType type = elementType(storedType(dataset)).orElseThrow();
        ByteOrder order = ((OrderedDataType) storedType(dataset)).getByteOrder();
        NumberSource source;
        if (dataset instanceof ContiguousDataset plain) {
            long start = storage.getSuperblock().getBaseAddressByte() + plain.getDataAddress();
            source = ByteInput.of(storage.getFileChannel(), start).numbers(type, order, dataset.getSize());
        } else if (dataset instanceof ChunkedDataset chunked) {
            source = new Hdf5Chunks(chunked, type, order, budget);
        } else {
            source = NumberSource.of(bytes(dataset).order(order), type);
        }
        return ArrayLoader.load(shape, type.fitsFloat(), columnMajor, source, budget);
    }

    ByteBuffer bytes(Dataset dataset) {
        budget.spend(NumberArray.product(shape(dataset)) * dataset.getDataType().getSize());
        return ((DatasetBase) dataset).getDataBuffer().slice();
    }

    long[] addresses(Dataset references) {
        ByteBuffer bytes = bytes(references).order(ByteOrder.LITTLE_ENDIAN);
        long[] addresses = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(addresses);
        return addresses;
    }

    List<String> strings(Dataset dataset) {
        budget.spend(NumberArray.product(shape(dataset)) * MemoryBudget.OBJECT_BYTES);
        if (dataset.getDataType() instanceof EnumDataType) {
            return dataset.isScalar() ? List.of((String) dataset.getData()) : List.of((String[]) dataset.getDataFlat());
        }
        return strings(dataset.getDataType(), bytes(dataset), Math.toIntExact(dataset.getSize()));
    }

    /** Returns nothing unless there is such an attribute and it holds strings. */
    List<String> strings(@Nullable Attribute attribute) {
        return attribute == null
                        || attribute.isEmpty()
                        || attribute.getJavaType() != String.class
                        || attribute.getDataType() instanceof EnumDataType
                ? List.of()
                : strings(attribute.getDataType(), attribute.getBuffer().slice(), Math.toIntExact(attribute.getSize()));
    }

    /** Always as UTF-8, since h5py declares encoded text to be ASCII. */
    private List<String> strings(DataType type, ByteBuffer bytes, int count) {
        if (type instanceof StringData fixed) {
            List<String> strings = Strings.padded(bytes, count, type.getSize(), UTF_8);
            return fixed.getPaddingType() == StringData.PaddingType.SPACE_PADDED
                    ? strings.stream().map(String::stripTrailing).toList()
                    : strings;
        }
        List<String> strings = new ArrayList<>();
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        while (strings.size() < count) {
            int length = bytes.getInt();
            long heap = Utils.readBytesAsUnsignedLong(bytes, storage.getSizeOfOffsets());
            int index = bytes.getInt();
            budget.spend(length);
            strings.add(
                    length == 0
                            ? ""
                            : UTF_8.decode(heaps.computeIfAbsent(heap, address -> new GlobalHeap(storage, address))
                                            .getObjectData(index)
                                            .limit(length))
                                    .toString());
        }
        return strings;
    }
}
