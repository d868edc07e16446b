package org.cog4j.stimuli.morphable;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjGroup;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Parallel;
import org.jspecify.annotations.Nullable;

/** Reads ICT-FaceKit's folder: a neutral mesh, and one for each mode at a standard deviation from it. */
final class FaceKit {
    private static final String NEUTRAL = "generic_neutral_mesh.obj";
    private static final String LANDMARKS = "idx_to_landmark_verts";

    private static final int MAX_MEGABYTES = 32;

    private final Path folder;
    private final Obj mesh;
    private final float[] neutral;

    private FaceKit(Path folder) {
        this.folder = folder;
        mesh = obj(folder.resolve(NEUTRAL), line -> true);
        neutral = positions(folder.resolve(NEUTRAL), mesh);
    }

    /** Takes {@code FaceXModel}, or the folder that holds it. */
    static StoredModel read(Path folder) {
        Path inner = folder.resolve("FaceXModel");
        return new FaceKit(Files.isDirectory(inner) ? inner : folder).model();
    }

    /** Keeps the face with its ears and neck, and the eyeballs' fronts. The vertices that remain keep their order. */
    private StoredModel model() {
        int[] triangles = Stream.of(
                        triangles("M_Face"), front(triangles("M_ScleraLeft")), front(triangles("M_ScleraRight")))
                .flatMapToInt(IntStream::of)
                .toArray();
        int[] kept = IntStream.of(triangles).distinct().sorted().toArray();
        float[] mean = select(neutral, kept);
        List<float[]> modes = Parallel.map(identities(), k -> {
            float[] mode = select(identity(k), kept);
            for (int i = 0; i < mean.length; i++) {
                mode[i] -= mean[i];
            }
            return mode;
        });
        int[] renumbered =
                IntStream.of(triangles).map(v -> Arrays.binarySearch(kept, v)).toArray();
        return new StoredModel(new Modes(mean, modes), renumbered, null, landmarks(kept));
    }

    /** Cuts each polygon of a material into a fan. */
    private int[] triangles(String material) {
        ObjGroup group = mesh.getMaterialGroup(material);
        if (group == null || group.getNumFaces() == 0) {
            throw InvalidInputException.in(
                    folder.resolve(NEUTRAL), "the faces of the material " + material + " are missing");
        }
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i < group.getNumFaces(); i++) {
            ObjFace polygon = group.getFace(i);
            for (int corner = 2; corner < polygon.getNumVertices(); corner++) {
                corners.add(polygon.getVertexIndex(0))
                        .add(polygon.getVertexIndex(corner - 1))
                        .add(polygon.getVertexIndex(corner));
            }
        }
        int[] triangles = corners.build().toArray();
        if (IntStream.of(triangles).anyMatch(v -> v < 0 || v >= mesh.getNumVertices())) {
            throw InvalidInputException.in(
                    folder.resolve(NEUTRAL), "the faces of " + material + " use vertices that are missing");
        }
        return triangles;
    }

    private int[] front(int[] eyeball) {
        var depths = IntStream.of(eyeball).mapToDouble(v -> neutral[3 * v + 2]).summaryStatistics();
        double middle = (depths.getMin() + depths.getMax()) / 2;
        return IntStream.range(0, eyeball.length)
                .filter(i -> IntStream.range(0, 3)
                        .allMatch(corner -> neutral[3 * eyeball[i - i % 3 + corner] + 2] >= middle))
                .map(i -> eyeball[i])
                .toArray();
    }

    /** Counts up to the highest number there is, so that a gap is missed as a file. At least one is needed. */
    private int identities() {
        return 1
                + IntStream.range(0, 1000)
                        .filter(k -> Files.exists(identityFile(k)))
                        .max()
                        .orElse(0);
    }

    private Path identityFile(int mode) {
        return folder.resolve(String.format(Locale.ROOT, "identity%03d.obj", mode));
    }

    private float[] identity(int mode) {
        Path file = identityFile(mode);
        float[] positions = positions(file, obj(file, line -> line.startsWith("v") && !line.startsWith("vt")));
        if (positions.length != neutral.length) {
            throw InvalidInputException.in(
                    file, "has " + positions.length / 3 + " vertices, but " + NEUTRAL + " has " + neutral.length / 3);
        }
        return positions;
    }

    private @Nullable LandmarkFile landmarks(int[] kept) {
        Path file = folder.resolve("vertex_indices.json");
        if (!Files.exists(file)) {
            return null;
        }
        try {
            JsonNode list = new ObjectMapper().readTree(file.toFile()).path(LANDMARKS);
            if (!list.isArray()) {
                throw InvalidInputException.in(file, "the list '" + LANDMARKS + "' is missing");
            }
            // The face's vertices come first, so they keep their numbers.
            int unmoved = (int)
                    IntStream.range(0, kept.length).takeWhile(v -> kept[v] == v).count();
            return new LandmarkFile(
                    file,
                    StreamSupport.stream(list.spliterator(), false)
                            .map(JsonNode::asText)
                            .toList(),
                    unmoved);
        } catch (JacksonException e) {
            throw InvalidInputException.in(file, "is cut short or no JSON: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    private static Obj obj(Path file, Predicate<String> wanted) {
        String text = PlainText.lines(file, MAX_MEGABYTES).filter(wanted).collect(Collectors.joining("\n"));
        try {
            return ObjReader.read(new StringReader(text));
        } catch (IOException | RuntimeException e) {
            throw new InvalidInputException(file + ": is cut short or no OBJ mesh (" + e.getMessage() + ")", e);
        }
    }

    private static float[] positions(Path file, Obj mesh) {
        float[] positions = new float[3 * mesh.getNumVertices()];
        for (int i = 0; i < positions.length; i++) {
            FloatTuple vertex = mesh.getVertex(i / 3);
            if (vertex.getDimensions() < 3 || !Float.isFinite(vertex.get(i % 3))) {
                throw InvalidInputException.in(file, "vertex " + (i / 3 + 1) + " lacks three finite coordinates");
            }
            positions[i] = vertex.get(i % 3);
        }
        return positions;
    }

    private static float[] select(float[] positions, int[] vertices) {
        float[] selected = new float[3 * vertices.length];
        for (int v = 0; v < vertices.length; v++) {
            System.arraycopy(positions, 3 * vertices[v], selected, 3 * v, 3);
        }
        return selected;
    }
}
