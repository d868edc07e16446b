package org.cog4j.core.triplet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.format.internal.Column;
import org.cog4j.core.format.internal.FileFormat;
import org.cog4j.core.format.internal.NpyHeader;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/** Saves trials so that they are read back without options. */
final class TripletWriter {
    /** A comment, in a text file or NumPy's header, for files whose trials alone would leave a doubt. */
    private static final String MARK = "# kept kept odd from 0";

    private static final int MARK_WITHIN = 128;

    private final Triplets trials;
    private final int[] people;

    private TripletWriter(Triplets trials) {
        this.trials = trials;
        this.people = number(trials.participants());
    }

    static List<String> header(boolean numbered) {
        String kind = numbered ? "_from0" : "_label";
        return List.of("kept1" + kind, "kept2" + kind, "odd" + kind);
    }

    static boolean isMarked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MARK_WITHIN), ISO_8859_1).contains(MARK);
        }
    }

    static void write(Path file, Triplets trials) {
        switch (FileFormat.extension(file)) {
            case ".txt" -> AtomicFile.write(file, new TripletWriter(trials)::text);
            case ".npy" -> AtomicFile.write(file, new TripletWriter(trials)::npy);
            case ".csv", ".tsv" -> table(file, trials);
            default -> throw InvalidInputException.in(file, "trials are saved as .txt, .npy, .csv or .tsv");
        }
    }

    private static void table(Path file, Triplets trials) {
        boolean numbered = trials.objects().isPositional();
        List<String> header = new ArrayList<>(header(numbered));
        if (!trials.participants().isEmpty()) {
            header.add("participant");
        }
        Iterable<List<Object>> rows = () -> IntStream.range(0, trials.size())
                .mapToObj(trial -> {
                    List<Object> row = new ArrayList<>();
                    for (int id : new int[] {trials.first(trial), trials.second(trial), trials.odd(trial)}) {
                        row.add(numbered ? id : trials.objects().get(id));
                    }
                    if (header.size() > 3) {
                        row.add(trials.participants().get(trial));
                    }
                    return row;
                })
                .iterator();
        CsvTable.write(file, header, rows);
    }

    private static int[] number(List<String> participants) {
        boolean areNumbers = participants.stream().distinct().allMatch(name -> name.matches("0|[1-9]\\d{0,8}"));
        Map<String, Integer> numbers = new HashMap<>();
        participants.forEach(name -> numbers.putIfAbsent(name, areNumbers ? Integer.parseInt(name) : numbers.size()));
        return participants.stream()
                .mapToInt(name -> numbers.getOrDefault(name, 0))
                .toArray();
    }

    private int width() {
        return people.length == 0 ? 3 : 4;
    }

    private int cell(int trial, int column) {
        return switch (column) {
            case 0 -> trials.first(trial);
            case 1 -> trials.second(trial);
            case 2 -> trials.odd(trial);
            default -> people[trial];
        };
    }

    private boolean needsMark() {
        return IntStream.range(0, trials.size()).noneMatch(t -> cell(t, 0) == 0 || cell(t, 1) == 0 || cell(t, 2) == 0)
                || trials.objects().asList().stream()
                        .anyMatch(name -> !trials.objects().isPositional() && isNumbered(name))
                || !Doubts.aboutOrder(trials, null).isConfirmed()
                || (width() == 4 && Doubts.aboutParticipants(columns()).isPresent());
    }

    /** Ids could be taken for labels such as 7 or 7.jpg. */
    private static boolean isNumbered(String label) {
        return label.matches("(.*[/\\\\])?\\d+(\\.\\w+)?");
    }

    private List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        for (int column = 0; column < width(); column++) {
            Column.Builder cells = new Column.Builder();
            for (int trial = 0; trial < trials.size(); trial++) {
                cells.add(Integer.toString(cell(trial, column)));
            }
            columns.add(cells.build());
        }
        return columns;
    }

    private void text(Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            StringBuilder lines = new StringBuilder(needsMark() ? MARK + "\n" : "");
            for (int trial = 0; trial < trials.size(); trial++) {
                for (int column = 0; column < width(); column++) {
                    lines.append(cell(trial, column)).append(column + 1 < width() ? ' ' : '\n');
                }
                if (lines.length() > 1 << 16) {
                    out.append(lines);
                    lines.setLength(0);
                }
            }
            out.append(lines);
        }
    }

    private void npy(Path file) throws IOException {
        String header = new String(NpyHeader.bytes("i4", List.of(trials.size(), width())), ISO_8859_1);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            // The mark takes the place of padding, and NumPy skips it as a Python comment.
            out.write((needsMark() ? header.replace("}" + " ".repeat(MARK.length()), "}" + MARK) : header)
                    .getBytes(ISO_8859_1));
            byte[] bytes = new byte[width() * Integer.BYTES];
            ByteBuffer row = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            for (int trial = 0; trial < trials.size(); trial++) {
                for (int column = 0; column < width(); column++) {
                    row.putInt(column * Integer.BYTES, cell(trial, column));
                }
                out.write(bytes);
            }
        }
    }
}
