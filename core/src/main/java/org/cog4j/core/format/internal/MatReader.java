package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.cog4j.core.io.InvalidInputException;

/** Reads MATLAB's files: version 5, which {@code save -v6} and {@code save -v7} write, and version 7.3. */
final class MatReader {
    private static final String DAMAGED = "it is cut short, damaged, or no MATLAB file of version 5 to 7.3";

    private MatReader() {}

    static Variables read(Path file, MemoryBudget budget) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteInput in = ByteInput.of(channel, 0);
            ByteBuffer header = in.next(MatTypes.HEADER_BYTES);
            String text = US_ASCII.decode(header.duplicate()).toString();
            if (text.startsWith("# Created by Octave")) {
                throw new InvalidInputException("it is in Octave's text format; save it again with save -v7");
            }
            if (!text.endsWith("IM") && !text.endsWith("MI")) {
                throw new InvalidInputException(DAMAGED);
            }
            ByteOrder order = text.endsWith("IM") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
            return header.order(order).getShort(MatTypes.HEADER_BYTES - 4) == MatTypes.VERSION_5
                    ? readVersion5(channel, in, order, budget)
                    : Hdf5Values.open(file, budget, Mat73Parser::read);
        } catch (InvalidInputException e) {
            throw e;
        } catch (EOFException | ZipException | RuntimeException e) {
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
            if (type != MatTypes.COMPRESSED) {
                new Mat5Parser(ByteInput.of(channel, start), order, budget).addVariable(variables);
                continue;
            }
            Inflater inflater = new Inflater();
            try {
                // Not closed, which would close the channel.
                InputStream stream = new BufferedInputStream(
                        new InflaterInputStream(Channels.newInputStream(channel.position(content)), inflater, 1 << 16));
                ByteInput unpacked = ByteInput.of(stream, ByteInput.MAX_INFLATION * bytes);
                new Mat5Parser(unpacked, order, budget).addVariable(variables);
                unpacked.finish();
            } finally {
                inflater.end();
            }
        }
        // The nameless variable holds the insides of objects.
        variables.arrays().remove("");
        return variables;
    }
}
