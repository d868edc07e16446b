package org.cog4j.core.format.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
            List<InputStream> pieces = TextPieces.of(
                    channel, Math.min((long) PIECES_PER_THREAD * Parallel.threads(), channel.size() / MIN_PIECE_BYTES));
            int count = pieces.size();
            if (count == 0) {
                return Optional.empty();
            }
            List<TableReader> readers =
                    IntStream.range(0, count).mapToObj(readerOfPiece).toList();
            Parallel.forEach(count, i -> {
                try {
                    readers.get(i).read(pieces.get(i), i == 0);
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
}
