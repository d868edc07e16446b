package org.cog4j.stimuli.export;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.data.Labels;
import org.cog4j.core.format.Npy;
import org.cog4j.core.image.Images;
import org.cog4j.core.layout.Layout;
import org.cog4j.stimuli.room.RoomObject;
import org.cog4j.stimuli.room.Rooms;

/** Every frame of some rooms, as a stimulus of its own. */
final class RoomSet implements StimulusSet, Extras {
    private final Rooms rooms;
    private final Labels sequences;
    private final Images images;

    RoomSet(Rooms rooms) {
        this.rooms = rooms;
        sequences = rooms.images().labels();
        List<String> labels = IntStream.range(0, rooms.size() * rooms.frames())
                .mapToObj(i -> sequences.get(room(i)) + "-" + (frame(i) + 1))
                .toList();
        images = Images.of(Labels.of(labels), i -> rooms.image(room(i), frame(i)));
    }

    @Override
    public Images images() {
        return images;
    }

    @Override
    public Map<String, Object> truth(int index) {
        List<RoomObject> objects = objects(index);
        Map<String, Object> fields = place(index);
        fields.put("shapes", objects.stream().map(RoomSet::shape).toList());
        fields.put("radii", objects.stream().map(RoomObject::radius).toList());
        fields.put(
                "locations",
                objects.stream()
                        .map(RoomObject::location)
                        .map(at -> List.of(at.right(), at.forward(), at.up()))
                        .toList());
        fields.put("poses", objects.stream().map(RoomObject::pose).toList());
        return fields;
    }

    @Override
    public Map<String, Object> row(int index) {
        List<RoomObject> objects = objects(index);
        Map<String, Object> columns = place(index);
        for (int number = 1; number <= Rooms.MAX_OBJECTS; number++) {
            RoomObject object = number <= objects.size() ? objects.get(number - 1) : null;
            columns.put("shape" + number, object == null ? "" : shape(object));
            columns.put("radius" + number, object == null ? "" : object.radius());
            columns.put(
                    "right" + number, object == null ? "" : object.location().right());
            columns.put(
                    "forward" + number, object == null ? "" : object.location().forward());
            columns.put("up" + number, object == null ? "" : object.location().up());
            columns.put("pose" + number, object == null ? "" : object.pose());
        }
        return columns;
    }

    @Override
    public List<String> folders() {
        return List.of(DEPTH, OBJECTS);
    }

    @Override
    public List<String> files() {
        return List.of(FRAMES);
    }

    @Override
    public Map<String, Npy> arrays(int index) {
        Layout layout = rooms.layout(room(index), frame(index));
        return Map.of(DEPTH, layout.depth().toNpy(), OBJECTS, layout.masks().toNpy());
    }

    /** Writes all that a learner may see, apart from the ground truth. */
    @Override
    public void writeShared(Path root, List<String> files) {
        Records.writeCsv(root.resolve(FRAMES), files.size(), index -> {
            SelfMotion motion =
                    frame(index) == 0 ? null : rooms.get(room(index)).motions().get(frame(index) - 1);
            Map<String, Object> columns = new LinkedHashMap<>(Map.of("file", files.get(index)));
            columns.putAll(place(index));
            columns.put("right", motion == null ? "" : motion.right());
            columns.put("forward", motion == null ? "" : motion.forward());
            columns.put("turn", motion == null ? "" : motion.turn());
            columns.put("fieldOfView", Rooms.FIELD_OF_VIEW);
            return columns;
        });
    }

    private Map<String, Object> place(int index) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("sequence", sequences.get(room(index)));
        fields.put("frame", frame(index) + 1);
        return fields;
    }

    private List<RoomObject> objects(int index) {
        return rooms.get(room(index)).objects(frame(index));
    }

    private int room(int index) {
        return index / rooms.frames();
    }

    private int frame(int index) {
        return index % rooms.frames();
    }

    private static String shape(RoomObject object) {
        return object.shape().name().toLowerCase(Locale.ROOT);
    }
}
