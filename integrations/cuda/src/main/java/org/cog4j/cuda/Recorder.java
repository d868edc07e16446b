package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;
import org.cog4j.core.io.InvalidInputException;

/**
 * Holds operations back until a step ends or a result is needed. A sequence that comes a second time is made into a
 * CUDA graph, and from then on costs one launch. Sequences are compared by their addresses and sizes, while all values
 * pass through memory, so a graph is right whenever it matches.
 */
final class Recorder {
    private static final int LONGEST_SEQUENCE = 4096;
    private static final int SHORTEST_GRAPH = 4;
    private static final int REMEMBERED_SEQUENCES = 64;

    final CUstream_st stream = Device.newStream();
    private final Uploads uploads = new Uploads();
    private final Capture capture = new Capture();
    private final boolean graphs;

    /** From the least recently used. A sequence that has come only once has no graph yet. */
    private final Map<List<Operation.Call>, Optional<Graph>> seen = new LinkedHashMap<>();

    private List<Operation> pending = new ArrayList<>();
    private long launches;
    private long replays;

    Recorder(boolean graphs) {
        this.graphs = graphs;
    }

    /** Counts the sequences launched so far. */
    long launches() {
        return launches;
    }

    /** Counts those launched as graphs. */
    long replays() {
        return replays;
    }

    void add(Operation operation) {
        pending.add(operation);
        if (pending.size() == LONGEST_SEQUENCE) {
            flush();
        }
    }

    /** Sends values to the device, for the next operation added and no other. */
    Region upload(float[] values, int from, int count) {
        if (!uploads.hasRoom(count)) {
            flush();
        }
        return uploads.add(values, from, count);
    }

    Region upload(float... scalars) {
        return upload(scalars, 0, scalars.length);
    }

    /** Launches what is pending, without waiting for it. */
    void flush() {
        if (pending.isEmpty()) {
            return;
        }
        List<Operation> operations = takePending();
        List<Operation.Call> calls =
                operations.stream().map(operation -> operation.call).toList();
        Optional<Graph> graph =
                graphs && calls.size() >= SHORTEST_GRAPH ? graphFor(calls, operations) : Optional.empty();
        launches++;
        uploads.deliver(stream, () -> {
            if (graph.isPresent()) {
                graph.get().launch(stream);
                replays++;
            } else {
                calls.forEach(call -> call.launch(stream));
            }
        });
    }

    void finish() {
        flush();
        Device.check(cudart.cuStreamSynchronize(stream));
    }

    /** Returns the seconds that the operations of {@code work} take within a graph. They must be repeatable. */
    double time(Runnable work) {
        work.run();
        flush();
        work.run();
        List<Operation> operations = takePending();
        int repeats = 3;
        try (Graph graph = capture.graph(
                Collections.nCopies(repeats, operations).stream()
                        .flatMap(List::stream)
                        .toList(),
                false)) {
            return graph.time(stream) / repeats;
        }
    }

    private List<Operation> takePending() {
        List<Operation> taken = pending;
        pending = new ArrayList<>();
        return taken;
    }

    private Optional<Graph> graphFor(List<Operation.Call> calls, List<Operation> operations) {
        Optional<Graph> known = seen.remove(calls);
        Optional<Graph> graph = known == null ? Optional.empty() : known.or(() -> tryCapture(operations));
        seen.put(calls, graph);
        if (seen.size() > REMEMBERED_SEQUENCES) {
            Iterator<Optional<Graph>> oldest = seen.values().iterator();
            oldest.next().ifPresent(Graph::close);
            oldest.remove();
        }
        return graph;
    }

    private Optional<Graph> tryCapture(List<Operation> operations) {
        try {
            return Optional.of(capture.graph(operations, true));
        } catch (InvalidInputException noMemoryForGraph) {
            return Optional.empty();
        }
    }
}
