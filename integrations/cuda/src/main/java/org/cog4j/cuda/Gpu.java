package org.cog4j.cuda;

/** The parts that all operations share. One thread at a time may use them. */
final class Gpu {
    final Precision precision;
    final Device device = new Device();
    final Kernels kernels = new Kernels(device);
    final Recorder recorder;
    final Memory memory;
    final Scratch scratch;

    Gpu(Precision precision, boolean graphs) {
        this.precision = precision;
        recorder = new Recorder(graphs);
        memory = new Memory(recorder::finish);
        scratch = new Scratch(memory, recorder);
    }
}
