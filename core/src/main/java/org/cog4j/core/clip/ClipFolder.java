package org.cog4j.core.clip;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;

/** Reads a table of frames with camera motion, and the images that it names. */
final class ClipFolder {
    static final String TABLE = "frames.csv";

    /** A frame, and the motion that led to it; for a sequence's first, rest. */
    private record Shot(int row, Path file, SelfMotion arrival) {}

    private final Path table;
    private final FrameTable rows;

    private ClipFolder(Path table) {
        this.table = table;
        rows = FrameTable.read(table);
    }

    static Clips read(Path path) {
        Path table = Files.isDirectory(path) ? path.resolve(TABLE) : path;
        if (!table.equals(path) && !Files.exists(table)) {
            throw InvalidInputException.in(
                    path, "has no " + TABLE + " to give the camera's motion, in the columns " + FrameTable.NEEDED);
        }
        return new ClipFolder(table).clips();
    }

    private Clips clips() {
        Map<String, List<Integer>> sequences = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            sequences
                    .computeIfAbsent(rows.sequence(row), name -> new ArrayList<>())
                    .add(row);
        }
        List<Shot> shots = new ArrayList<>();
        IntStream.Builder starts = IntStream.builder();
        sequences.forEach((name, listed) -> {
            if (listed.size() < Clips.FRAMES) {
                String sequence = name.isEmpty() ? "a sequence" : "the sequence '" + name + "'";
                throw rows.fault(
                        listed.get(0), sequence + " needs " + Clips.FRAMES + " frames, but has " + listed.size());
            }
            IntStream.rangeClosed(shots.size(), shots.size() + listed.size() - Clips.FRAMES)
                    .forEach(starts::add);
            List<Integer> ordered = rows.inOrder(listed);
            for (int i = 0; i < ordered.size(); i++) {
                int row = ordered.get(i);
                if (i > 0 && file(row).equals(file(ordered.get(i - 1)))) {
                    throw rows.fault(row, rows.file(row) + " is listed twice in a row");
                }
                shots.add(new Shot(row, file(row), i == 0 ? rows.rest(row) : rows.motion(row)));
            }
        });
        double fieldOfView = rows.fieldOfView();
        requireOneSize(shots);
        int[] firsts = starts.build().toArray();
        return Clips.of(firsts.length, fieldOfView, i -> clip(shots.subList(firsts[i], firsts[i] + Clips.FRAMES)));
    }

    private Path file(int row) {
        try {
            return table.resolveSibling(rows.file(row).replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw rows.fault(row, "'" + rows.file(row) + "' cannot be the name of a file");
        }
    }

    /** Decodes every frame once, so that a bad one is named now and not deep into training. */
    private void requireOneSize(List<Shot> shots) {
        Path firstFile = shots.get(0).file;
        Image first = decode(shots.get(0));
        Parallel.forEach(shots.size(), i -> {
            Image frame = decode(shots.get(i));
            if (frame.width() != first.width() || frame.height() != first.height()) {
                throw InvalidInputException.in(
                        shots.get(i).file,
                        "has " + frame.width() + " × " + frame.height() + " pixels, but " + firstFile + " has "
                                + first.width() + " × " + first.height() + "; all frames must be of one size");
            }
        });
    }

    private Image decode(Shot shot) {
        try {
            return Image.read(shot.file);
        } catch (InvalidInputException e) {
            throw rows.fault(shot.row, String.valueOf(e.getMessage()));
        }
    }

    private static Clip clip(List<Shot> shots) {
        return new Clip(
                shots.stream().map(shot -> Image.read(shot.file)).toList(),
                shots.stream().skip(1).map(Shot::arrival).toList());
    }
}
