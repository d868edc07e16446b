package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUgraph_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;

/** Makes graphs. Each branch of one is captured from a stream of its own, and events join the branches. */
final class Capture {
    private static final int MOST_BRANCHES = 8;

    private final List<CUstream_st> streams =
            Stream.generate(Device::newStream).limit(MOST_BRANCHES).toList();
    private final List<CUevent_st> events = new ArrayList<>();

    Graph graph(List<Operation> operations, boolean branching) {
        Branches plan = new Branches(operations, branching ? MOST_BRANCHES : 1);
        while (events.size() <= operations.size()) {
            events.add(Device.newEvent());
        }
        CUgraph_st definition = new CUgraph_st();
        Device.check(cudart.cuStreamBeginCapture(streams.get(0), cudart.CU_STREAM_CAPTURE_MODE_RELAXED));
        int status;
        try {
            launch(operations, plan);
        } finally {
            status = cudart.cuStreamEndCapture(streams.get(0), definition);
        }
        Device.check(status);
        try {
            return new Graph(definition);
        } finally {
            Device.check(cudart.cuGraphDestroy(definition));
        }
    }

    private void launch(List<Operation> operations, Branches plan) {
        CUevent_st boundary = events.get(operations.size());
        List<CUstream_st> forks = streams.subList(1, plan.count());
        Device.check(cudart.cuEventRecord(boundary, streams.get(0)));
        forks.forEach(fork -> Device.check(cudart.cuStreamWaitEvent(fork, boundary, 0)));
        for (int i = 0; i < operations.size(); i++) {
            CUstream_st stream = streams.get(plan.branchOf(i));
            plan.awaitedBy(i)
                    .forEach(earlier -> Device.check(cudart.cuStreamWaitEvent(stream, events.get(earlier), 0)));
            operations.get(i).call.launch(stream);
            Device.check(cudart.cuEventRecord(events.get(i), stream));
        }
        for (CUstream_st fork : forks) {
            Device.check(cudart.cuEventRecord(boundary, fork));
            Device.check(cudart.cuStreamWaitEvent(streams.get(0), boundary, 0));
        }
    }
}
