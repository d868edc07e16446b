package org.cog4j.cuda;

import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUgraphExec_st;
import org.bytedeco.cuda.cudart.CUgraph_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;

/** A sequence of operations that launches as one. */
final class Graph implements AutoCloseable {
    private final CUgraphExec_st executable = new CUgraphExec_st();

    Graph(CUgraph_st definition) {
        Device.check(cudart.cuGraphInstantiate(executable, definition, 0));
    }

    void launch(CUstream_st stream) {
        Device.check(cudart.cuGraphLaunch(executable, stream));
    }

    /** Runs twice, and returns the seconds that the second run took on the device. */
    double time(CUstream_st stream) {
        CUevent_st start = Device.newEvent(cudart.CU_EVENT_DEFAULT);
        CUevent_st end = Device.newEvent(cudart.CU_EVENT_DEFAULT);
        launch(stream);
        Device.check(cudart.cuEventRecord(start, stream));
        launch(stream);
        Device.check(cudart.cuEventRecord(end, stream));
        Device.check(cudart.cuEventSynchronize(end));
        float[] milliseconds = new float[1];
        Device.check(cudart.cuEventElapsedTime(milliseconds, start, end));
        Device.check(cudart.cuEventDestroy(start));
        Device.check(cudart.cuEventDestroy(end));
        return milliseconds[0] / 1e3;
    }

    /** Runs that have been launched still finish. */
    @Override
    public void close() {
        Device.check(cudart.cuGraphExecDestroy(executable));
    }
}
