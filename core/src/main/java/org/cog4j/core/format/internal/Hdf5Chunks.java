package org.cog4j.core.format.internal;

import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.dataset.DatasetBase;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** Unpacks a chunked dataset a slab of whole chunks at a time, so that it may pass the 2 GB that jHDF reads at once. */
final class Hdf5Chunks implements NumberSource {
    private static final int SLAB_BYTES = 1 << 22;

    private final DatasetBase dataset;
    private final ElementType type;
    private final ByteOrder order;
    private final int[] shape;
    private final int slabRows;
    private final int slabValues;
    private ByteBuffer[] slabs = {};
    private int firstSlab;

    Hdf5Chunks(ChunkedDataset dataset, ElementType type, ByteOrder order, MemoryBudget budget) {
        this.dataset = (DatasetBase) dataset;
        this.type = type;
        this.order = order;
        shape = dataset.getDimensions();
        int chunkRows = dataset.getChunkDimensions()[0];
        double rowBytes = NumberArray.product(Hdf5Values.shape(dataset).subList(1, shape.length)) * type.width;
        slabRows = (int) Math.min(shape[0], chunkRows * Math.ceil(SLAB_BYTES / rowBytes / chunkRows));
        budget.fresh().spend(slabRows * rowBytes);
        if (slabRows * rowBytes >= Integer.MAX_VALUE) {
            throw new InvalidInputException("a row of its chunks holds over 2 GB; save it without compression");
        }
        slabValues = (int) (slabRows * rowBytes / type.width);
    }

    @Override
    public void fill(long first, Numbers target) throws IOException {
        for (int done = 0; done < target.length(); ) {
            int slab = (int) ((first + done) / slabValues);
            int from = (int) ((first + done) % slabValues);
            if (slab >= firstSlab + slabs.length) {
                unpackFrom(slab);
            }
            int count = Math.min(target.length() - done, slabValues - from);
            NumberSource.of(slabs[slab - firstSlab].order(order), type).fill(from, target.slice(done, count));
            done += count;
        }
    }

    private void unpackFrom(int slab) {
        firstSlab = slab;
        slabs = new ByteBuffer[Math.min(Parallel.threads(), (shape[0] - 1) / slabRows + 1 - slab)];
        Parallel.forEach(slabs.length, i -> {
            long[] offset = new long[shape.length];
            offset[0] = (long) (slab + i) * slabRows;
            int[] sizes = shape.clone();
            sizes[0] = (int) Math.min(slabRows, shape[0] - offset[0]);
            slabs[i] = dataset.getSliceDataBuffer(offset, sizes);
        });
    }
}
