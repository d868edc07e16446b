package org.cog4j.models.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Chunks that are joined by shared shapes. The sum over hidden states is a product over groups. Immutable. */
final class Group {
    private static final Comparator<Chunk> RAREST_FIRST = Comparator.comparingDouble(chunk -> chunk.logOdds);

    final Chunk[] chunks;
    final long shapes;
    /** For each shape, the set of this group's chunks that link it. */
    final long[] linkers;

    private Group(List<Chunk> members, long shapes) {
        chunks = members.toArray(new Chunk[0]);
        // The search for hidden states prunes best if it rules out the unlikely chunks first.
        Arrays.sort(chunks, RAREST_FIRST);
        this.shapes = shapes;
        linkers = new long[Long.SIZE - Long.numberOfLeadingZeros(shapes)];
        for (int i = 0; i < chunks.length; i++) {
            for (long rest = chunks[i].links; rest != 0; rest &= rest - 1) {
                linkers[Long.numberOfTrailingZeros(rest)] |= 1L << i;
            }
        }
    }

    static List<Group> of(List<Chunk> inventory) {
        List<Group> groups = new ArrayList<>();
        List<Chunk> left = new ArrayList<>(inventory);
        while (!left.isEmpty()) {
            List<Chunk> members = new ArrayList<>();
            long shapes = left.get(0).links;
            for (int i = 0; i < left.size(); i++) {
                if ((left.get(i).links & shapes) != 0) {
                    shapes |= left.get(i).links;
                    members.add(left.remove(i));
                    i = -1;
                }
            }
            groups.add(new Group(members, shapes));
        }
        return groups;
    }
}
