package org.cog4j.stimuli.morphable;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** The opening behind the lips of a mesh that has no teeth, through which the background would show. */
final class MouthHole {
    private MouthHole() {}

    private record Edge(int from, int to) {}

    /** Returns the triangles, followed by a fan that closes the mouth if it is open. */
    static int[] closeMouth(int[] triangles, Surface mean, Landmarks landmarks) {
        Vector3dc corner = mean.point(landmarks.point(54));
        Set<Edge> edges = new LinkedHashSet<>();
        for (int i = 0; i < triangles.length; i++) {
            Edge edge = new Edge(triangles[i], triangles[i - i % 3 + (i + 1) % 3]);
            if (isInMouth(mean.point(edge.from), corner) && isInMouth(mean.point(edge.to), corner)) {
                edges.add(edge);
            }
        }
        List<Edge> rim = edges.stream()
                .filter(edge -> !edges.contains(new Edge(edge.to, edge.from)))
                .toList();
        IntStream fan = rim.stream()
                .filter(edge -> edge.from != rim.get(0).from && edge.to != rim.get(0).from)
                .flatMapToInt(edge -> IntStream.of(edge.to, edge.from, rim.get(0).from));
        return IntStream.concat(IntStream.of(triangles), fan).toArray();
    }

    private static boolean isInMouth(Vector3dc p, Vector3dc corner) {
        return Math.abs(p.x()) < corner.x() + 8 && Math.abs(p.y() - corner.y()) < 15 && p.z() > corner.z() - 25;
    }
}
