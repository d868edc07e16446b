package org.cog4j.core.format.internal;

import io.jhdf.ObjectHeader;
import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.dataset.DatasetBase;
import io.jhdf.exceptions.HdfException;
import io.jhdf.object.message.DataLayoutMessage.ChunkedDataLayoutMessageV4;
import io.jhdf.object.message.FillValueMessage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/**
 * Has jHDF unpack a chunked dataset a slab at a time, since it reads at most 2 GB at once. It gives zeros for a chunk
 * that was never written, so the dataset's fill value is put there.
 */
final class Hdf5Chunks implements NumberSource {
    private static final int SLAB_BYTES = 1 << 22;

    /** Fixed and extensible arrays. jHDF misplaces their chunks unless these follow each other without a gap. */
    private static final Set<Integer> ARRAY_INDEXES = Set.of(3, 4);

    private final ChunkedDataset dataset;
    private final ElementType type;
    private final ByteOrder order;
    private final int[] shape;
    private final int[] chunk;
    private final int slabRows;
    private final int slabValues;
    private final double fillValue;
    private final BitSet unwritten;
    private ByteBuffer slab = ByteBuffer.allocate(0);
    private long slabIndex = -1;

    Hdf5Chunks(ChunkedDataset dataset, ElementType type, ByteOrder order, MemoryBudget budget) {
        this.dataset = dataset;
        this.type = type;
        this.order = order;
        shape = dataset.getDimensions();
        chunk = dataset.getChunkDimensions();
        double rowBytes = NumberArray.product(Hdf5Values.shape(dataset).subList(1, shape.length)) * type.width;
        slabRows = (int) Math.min(shape[0], chunk[0] * Math.ceil(SLAB_BYTES / rowBytes / chunk[0]));
        budget.fresh().spend(slabRows * rowBytes);
        if (slabRows * rowBytes >= Integer.MAX_VALUE) {
            throw new InvalidInputException("a row of its chunks holds over 2 GB; save it without compression");
        }
        slabValues = (int) (slabRows * rowBytes / type.width);
        ObjectHeader header = ((DatasetBase) dataset).getHeader();
        fillValue = header.getMessagesOfType(FillValueMessage.class).stream()
                .filter(fill -> fill.isFillValueDefined() && fill.getFillValue().limit() >= type.width)
                .mapToDouble(fill -> type.get(fill.getFillValue().duplicate().order(order), 0))
                .findFirst()
                .orElse(0);
        boolean listedInArray = header.getMessagesOfType(ChunkedDataLayoutMessageV4.class).stream()
                .anyMatch(layout -> ARRAY_INDEXES.contains((int) layout.getIndexingType()));
        unwritten = fillValue == 0 && !listedInArray ? new BitSet() : unwrittenChunks(budget.fresh());
        if (listedInArray && !(unwritten.isEmpty() && growsOnlyInRows())) {
            throw new InvalidInputException(
                    "'" + dataset.getName() + "' has unwritten chunks or room to grow in a layout"
                            + " of HDF5 1.10 that cannot be read; copy it to a file made without libver");
        }
    }

    private boolean growsOnlyInRows() {
        long[] limits = dataset.getMaxSize();
        return IntStream.range(1, shape.length).allMatch(axis -> limits[axis] == shape[axis]);
    }

    @Override
    public void fill(long first, Numbers target) throws IOException {
        for (int done = 0; done < target.length(); ) {
            unpack((first + done) / slabValues);
            int from = (int) ((first + done) % slabValues);
            int count = Math.min(target.length() - done, slabValues - from);
            NumberSource.of(slab, type).fill(from, target.slice(done, count));
            done += count;
        }
        for (int i = 0; !unwritten.isEmpty() && i < target.length(); i++) {
            if (unwritten.get(chunkOf(first + i))) {
                target.set(i, fillValue);
            }
        }
    }

    private void unpack(long index) {
        if (index != slabIndex) {
            long[] offset = new long[shape.length];
            offset[0] = index * slabRows;
            int[] sizes = shape.clone();
            sizes[0] = (int) Math.min(slabRows, shape[0] - offset[0]);
            slab = ((DatasetBase) dataset).getSliceDataBuffer(offset, sizes).order(order);
            slabIndex = index;
        }
    }

    private BitSet unwrittenChunks(MemoryBudget budget) {
        double count =
                IntStream.range(0, shape.length).mapToDouble(this::chunksAlong).reduce(1, (a, b) -> a * b);
        budget.spend(count * Variables.OWN_BYTES);
        BitSet absent = new BitSet();
        for (int index = 0; index < count; index++) {
            int[] offset = new int[shape.length];
            for (int axis = shape.length - 1, rest = index; axis >= 0; rest /= chunksAlong(axis--)) {
                offset[axis] = rest % chunksAlong(axis) * chunk[axis];
            }
            try {
                dataset.getRawChunkBuffer(offset);
            } catch (HdfException noSuchChunk) {
                // A chunk that is listed but damaged fails again when its slab is unpacked.
                absent.set(index);
            }
        }
        return absent;
    }

    /** Values and chunks are both counted with the last axis fastest. */
    private int chunkOf(long value) {
        int index = 0;
        int stride = 1;
        long rest = value;
        for (int axis = shape.length - 1; axis >= 0; axis--) {
            index += (int) (rest % shape[axis]) / chunk[axis] * stride;
            stride *= chunksAlong(axis);
            rest /= shape[axis];
        }
        return index;
    }

    private int chunksAlong(int axis) {
        return (shape[axis] - 1) / chunk[axis] + 1;
    }
}
