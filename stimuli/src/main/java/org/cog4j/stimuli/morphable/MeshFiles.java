package org.cog4j.stimuli.morphable;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.io.InvalidInputException;

/** Saves a mesh with vertex colours. */
final class MeshFiles {
    private static final String PLY_HEADER = """
            ply
            format binary_little_endian 1.0
            comment millimetres, y up, z forward
            element vertex %s
            property float x
            property float y
            property float z
            property uchar red
            property uchar green
            property uchar blue
            element face %s
            property list uchar int vertex_indices
            end_header
            """;

    private MeshFiles() {}

    static void write(Path file, float[] positions, float[] colours, int[] triangles) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".ply") && !name.endsWith(".obj")) {
            throw InvalidInputException.in(file, "the name of a mesh must end in .ply or .obj");
        }
        byte[] bytes = name.endsWith(".ply") ? ply(positions, colours, triangles) : obj(positions, colours, triangles);
        AtomicFile.write(file, temporary -> Files.write(temporary, bytes));
    }

    private static byte[] ply(float[] positions, float[] colours, int[] triangles) {
        byte[] header =
                PLY_HEADER.formatted(positions.length / 3, triangles.length / 3).getBytes(US_ASCII);
        int size =
                header.length + positions.length * (Float.BYTES + 1) + triangles.length / 3 * (1 + 3 * Integer.BYTES);
        ByteBuffer out =
                ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN).put(header);
        for (int i = 0; i < positions.length; i += 3) {
            out.putFloat(positions[i]).putFloat(positions[i + 1]).putFloat(positions[i + 2]);
            for (int channel = 0; channel < 3; channel++) {
                out.put((byte) Math.round(255 * colours[i + channel]));
            }
        }
        for (int i = 0; i < triangles.length; i += 3) {
            out.put((byte) 3).putInt(triangles[i]).putInt(triangles[i + 1]).putInt(triangles[i + 2]);
        }
        return out.array();
    }

    /** Colours follow the position on a vertex's line, where MeshLab and Blender look for them. */
    private static byte[] obj(float[] positions, float[] colours, int[] triangles) {
        StringBuilder out = new StringBuilder("# millimetres, y up, z forward\n");
        for (int i = 0; i < positions.length; i += 3) {
            out.append("v " + three(positions, i) + " " + three(colours, i) + "\n");
        }
        for (int i = 0; i < triangles.length; i += 3) {
            out.append("f " + (triangles[i] + 1) + " " + (triangles[i + 1] + 1) + " " + (triangles[i + 2] + 1) + "\n");
        }
        return out.toString().getBytes(US_ASCII);
    }

    private static String three(float[] values, int from) {
        return values[from] + " " + values[from + 1] + " " + values[from + 2];
    }
}
