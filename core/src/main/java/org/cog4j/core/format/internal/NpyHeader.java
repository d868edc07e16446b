package org.cog4j.core.format.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cog4j.core.io.InvalidInputException;

/**
 * The start of a NumPy array file.
 *
 * @param type NumPy's code for the elements without its byte order, such as {@code f8}; empty for records
 */
public record NpyHeader(ByteOrder order, String type, boolean fortranOrder, List<Integer> shape) {
    private static final String MAGIC = "\u0093NUMPY";
    private static final int MAX_LENGTH = 1 << 16;
    private static final int ALIGNMENT = 64;
    private static final Pattern TYPE = Pattern.compile("['\"]descr['\"]\\s*:\\s*(?:['\"]([<>|=]?)([^'\"]+)['\"]|\\[)");
    private static final Pattern FORTRAN = Pattern.compile("['\"]fortran_order['\"]\\s*:\\s*(True|False)");
    private static final Pattern SHAPE = Pattern.compile("['\"]shape['\"]\\s*:\\s*\\(([\\d\\s,L]*)\\)");

    static NpyHeader read(ByteInput in) throws IOException {
        if (!in.text(MAGIC.length(), ISO_8859_1).equals(MAGIC)) {
            throw new InvalidInputException("it is not a NumPy array file");
        }
        ByteBuffer start = in.next(4).order(ByteOrder.LITTLE_ENDIAN);
        int version = start.getShort() & 0xff;
        long length = start.getShort() & 0xffff;
        if (version > 1) {
            length += (in.next(2).getShort() & 0xffffL) << 16;
        }
        if (length > MAX_LENGTH) {
            throw new InvalidInputException("its NumPy header is damaged: it claims " + length + " bytes");
        }
        String text = in.text((int) length, ISO_8859_1);
        Matcher type = TYPE.matcher(text);
        Matcher fortran = FORTRAN.matcher(text);
        Matcher shape = SHAPE.matcher(text);
        if (!type.find() || !fortran.find() || !shape.find()) {
            throw new InvalidInputException("its NumPy header is damaged");
        }
        return new NpyHeader(
                ">".equals(type.group(1)) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                type.group(2) == null ? "" : type.group(2),
                fortran.group(1).equals("True"),
                Arrays.stream(shape.group(1).split("\\D+"))
                        .filter(size -> !size.isEmpty())
                        .map(NpyHeader::size)
                        .toList());
    }

    private static int size(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw new InvalidInputException("its NumPy header claims an axis of " + digits + " values", e);
        }
    }

    /** Returns the header of a little-endian array in C order, in version 1.0 of the format. */
    public static byte[] bytes(String type, List<Integer> shape) {
        String sizes = shape.stream().map(size -> size + ",").collect(Collectors.joining(" "));
        String fields = "{'descr': '<" + type + "', 'fortran_order': False, 'shape': (" + sizes + "), }";
        int padding = Math.floorMod(-(MAGIC.length() + 4 + fields.length() + 1), ALIGNMENT);
        String text = fields + " ".repeat(padding) + "\n";
        return (MAGIC + "\1\0" + (char) (text.length() & 0xff) + (char) (text.length() >> 8) + text)
                .getBytes(ISO_8859_1);
    }
}
