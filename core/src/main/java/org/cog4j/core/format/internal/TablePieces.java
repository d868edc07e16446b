package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** Reads a large table on all cores, cut at line ends. */
final class TablePieces {
    private static final int MIN_PIECE_BYTES = 1 << 16;
    private static final int PIECES_PER_THREAD = 4;

    private TablePieces() {}

    /**
     * Returns nothing if the table must be read in one piece: if it is small or UTF-16, if a cut may have fallen inside
     * a cell or the header, or if it has a fault, whose message needs the line's number.
     */
    static Optional<TextTable.Contents> read(Path file, IntFunction<TableReader> readerOfPiece) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long size = channel.size();
            int count = (int) Math.min((long) PIECES_PER_THREAD * Parallel.threads(), size / MIN_PIECE_BYTES);
            if (count < 2 || new FileRange(channel, 0, 1).read() >= 0xfe) {
                return Optional.empty();
            }
            long[] cuts = new long[count + 1];
            for (int i = 1; i <= count; i++) {
                cuts[i] = nextLine(channel, Math.max(cuts[i - 1], size * i / count));
            }
            List<TableReader> readers =
                    IntStream.range(0, count).mapToObj(readerOfPiece).toList();
            Parallel.forEach(count, i -> {
                try {
                    readers.get(i).read(new FileRange(channel, cuts[i], cuts[i + 1]), i == 0);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            TableReader first = readers.get(0);
            if (!first.hasRows() || readers.stream().anyMatch(RowHandler::sawQuotedLineEnd)) {
                return Optional.empty();
            }
            readers.subList(1, count).forEach(first::append);
            return Optional.of(first.finish());
        } catch (InvalidInputException unplaced) {
            return Optional.empty();
        }
    }

    private static long nextLine(FileChannel channel, long from) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 14);
        for (long at = from; channel.read(bytes.clear(), at) > 0; at += bytes.position()) {
            for (int i = 0; i < bytes.position(); i++) {
                if (bytes.get(i) == '\n') {
                    return at + i + 1;
                }
            }
        }
        return channel.size();
    }
}
