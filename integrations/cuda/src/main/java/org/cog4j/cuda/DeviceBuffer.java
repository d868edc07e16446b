package org.cog4j.cuda;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.cog4j.core.backend.Buffer;
import org.jspecify.annotations.Nullable;

/** A tensor's memory, with the rearrangements of it that convolutions have made. */
final class DeviceBuffer implements Buffer {
    enum Form {
        FILTERS_FIRST,
        WINOGRAD,
        WINOGRAD_FLIPPED
    }

    final long address;
    final Map<Form, DeviceBuffer> forms = new EnumMap<>(Form.class);
    private final Set<Form> current = EnumSet.noneOf(Form.class);
    private final int size;

    /** One buffer may be seen in several shapes, whose forms differ. */
    private long formShape;

    DeviceBuffer(long address, int size) {
        this.address = address;
        this.size = size;
    }

    @Override
    public int size() {
        return size;
    }

    static Region reading(@Nullable Buffer buffer) {
        return buffer == null ? Region.NONE : new Region(((DeviceBuffer) buffer).address, buffer.size(), buffer);
    }

    static Region writing(Buffer buffer) {
        ((DeviceBuffer) buffer).current.clear();
        return reading(buffer);
    }

    /** Returns these weights in another form, which {@code derive} fills only if they have changed. */
    Region as(Form form, int formSize, int filters, Memory memory, Consumer<Region> derive) {
        if (formShape != filters) {
            current.clear();
            formShape = filters;
        }
        Region derived = reading(forms.computeIfAbsent(form, unused -> memory.allocate(formSize)));
        if (!current.contains(form)) {
            derive.accept(derived);
            current.add(form);
        }
        return derived;
    }

    void dropForms(Memory memory) {
        forms.values().forEach(memory::free);
        forms.clear();
        current.clear();
    }
}
