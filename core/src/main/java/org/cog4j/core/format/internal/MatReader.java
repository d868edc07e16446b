package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.InflaterInputStream;
import org.cog4j.core.io.InvalidInputException;
import us.hebi.matlab.mat.format.Mat5Type;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sources;

/** Reads MATLAB's files: version 5, which {@code save -v6} and {@code save -v7} write, and version 7.3. */
final class MatReader {
    private static final String DAMAGED = "it is cut short, damaged, or no MATLAB file of version 5 to 7.3";

    private static final int HEADER_BYTES = 128;
    private static final int VERSION_5 = 0x0100;
    private static final int BUFFER_BYTES = 1 << 14;

    private MatReader() {}

    static Variables read(Path file, MemoryBudget budget) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteInput in = ByteInput.of(channel, 0);
            ByteBuffer header = in.next(HEADER_BYTES);
            String text = US_ASCII.decode(header.duplicate()).toString();
            if (text.startsWith("# Created by Octave")) {
                throw new InvalidInputException("it is in Octave's text format; save it again with save -v7");
            }
            if (!text.endsWith("IM") && !text.endsWith("MI")) {
                throw new InvalidInputException(DAMAGED);
            }
            ByteOrder order = text.endsWith("IM") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
            return header.order(order).getShort(HEADER_BYTES - 4) == VERSION_5
                    ? readVersion5(channel, in, order, budget)
                    : Hdf5Values.open(file, budget, Mat73Parser::read);
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new InvalidInputException(DAMAGED, e);
        }
    }

    private static Variables readVersion5(FileChannel channel, ByteInput in, ByteOrder order, MemoryBudget budget)
            throws IOException {
        Variables variables = Variables.empty();
        while (in.remaining() > 0) {
            long start = in.position();
            ByteBuffer tag = in.next(2 * Integer.BYTES).order(order);
            int type = tag.getInt();
            long bytes = Integer.toUnsignedLong(tag.getInt());
            long content = in.skip(bytes);
            boolean packed = type == Mat5Type.Compressed.id();
            InputStream stored = new FileRange(channel, packed ? content : start, content + bytes);
            try (InputStream variable = packed ? new InflaterInputStream(stored) : stored) {
                MatFile.Entry entry = parse(variable, order, budget.fresh());
                new Mat5Values(budget).add(entry.getName(), entry.getValue(), variables, 0);
            }
        }
        // The nameless variable holds the insides of objects.
        variables.arrays().remove("");
        return variables;
    }

    private static MatFile.Entry parse(InputStream variable, ByteOrder order, MemoryBudget budget) throws IOException {
        // Octave states four bytes too many for a char matrix of three or four letters.
        InputStream padded = new SequenceInputStream(variable, new ByteArrayInputStream(new byte[Integer.BYTES]));
        InputStream in = new BufferedInputStream(padded, BUFFER_BYTES);
        MatFile.Entry entry = new Mat5Parser(Sources.wrapInputStream(in).order(order), budget).readVariable();
        // The library stops short of a compressed variable's end, where its checksum is tested.
        if (in.readNBytes(BUFFER_BYTES).length == BUFFER_BYTES) {
            throw new InvalidInputException(DAMAGED);
        }
        return entry;
    }
}
