package org.cog4j.core.format.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.cog4j.core.io.InvalidInputException;

/** Reads NumPy's arrays of numbers and strings, alone or in an archive. Pickled objects are never opened. */
final class NpyReader {
    private NpyReader() {}

    static Variables read(Path file, MemoryBudget budget) throws IOException {
        Variables variables = Variables.empty();
        try (FileChannel channel = FileChannel.open(file)) {
            readArray(ByteInput.of(channel, 0), FileFormat.stem(file), variables, budget);
        }
        return variables;
    }

    static Variables readArchive(Path file, MemoryBudget budget) throws IOException {
        Variables variables = Variables.empty();
        try (ZipFile archive = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(archive.entries())) {
                String name = entry.getName();
                if (!name.endsWith(".npy") || name.startsWith("__MACOSX/")) {
                    continue;
                }
                try (CheckedInputStream stream = new CheckedInputStream(archive.getInputStream(entry), new CRC32())) {
                    ByteInput in = ByteInput.of(stream, entry.getSize());
                    // A name such as group/variable stands for a variable in a group.
                    int slash = name.indexOf('/');
                    Variables into = slash < 0
                            ? variables
                            : variables
                                    .groups()
                                    .computeIfAbsent(name.substring(0, slash), key -> List.of(Variables.empty()))
                                    .get(0);
                    readArray(in, name.substring(slash + 1, name.lastIndexOf('.')), into, budget);
                    if (in.remaining() == 0 && stream.getChecksum().getValue() != entry.getCrc()) {
                        throw new InvalidInputException("it is damaged: its checksum is wrong");
                    }
                } catch (InvalidInputException e) {
                    throw new InvalidInputException(name + ": " + e.getMessage(), e);
                }
            }
        } catch (ZipException e) {
            throw new InvalidInputException("it is cut short, damaged or no NumPy archive (" + e.getMessage() + ")", e);
        }
        return variables;
    }

    private static void readArray(ByteInput in, String name, Variables into, MemoryBudget budget) throws IOException {
        NpyHeader header = NpyHeader.read(in);
        String type = header.type();
        ElementType element = ElementType.of(type).orElse(null);
        if (element == null && !type.matches("[US]\\d{1,4}")) {
            into.unreadable().put(name, whyUnreadable(type));
            return;
        }
        int width = Integer.parseInt(type.substring(1)) * (type.startsWith("U") ? 4 : 1);
        double bytes = NumberArray.product(header.shape()) * width;
        if (bytes != (double) in.remaining()) {
            throw new InvalidInputException("an array of " + NumberArray.describe(header.shape()) + " takes "
                    + (long) bytes + " bytes, but there are " + in.remaining()
                    + (bytes > (double) in.remaining() ? "; it may not have been copied whole" : ""));
        }
        if (element == null) {
            into.texts().put(name, readStrings(in, header, width, budget));
            return;
        }
        NumberSource source = in.numbers(element, header.order(), in.remaining() / width);
        into.arrays()
                .put(
                        name,
                        ArrayLoader.load(header.shape(), element.fitsFloat(), header.fortranOrder(), source, budget));
    }

    private static List<String> readStrings(ByteInput in, NpyHeader header, int width, MemoryBudget budget)
            throws IOException {
        double count = NumberArray.product(header.shape());
        budget.spend(count * (width + MemoryBudget.OBJECT_BYTES));
        Charset charset = Strings.unicode(header.type().startsWith("S") ? 1 : Integer.BYTES, header.order());
        return Strings.padded(in.next(Math.toIntExact(in.remaining())), (int) count, width, charset);
    }

    private static String whyUnreadable(String type) {
        if (type.startsWith("O")) {
            return "holds pickled Python objects; save it with astype(str) or astype(float)";
        }
        return "holds " + (type.isEmpty() ? "records" : "elements of type " + type)
                + "; save it as real numbers or strings";
    }
}
