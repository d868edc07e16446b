package org.cog4j.nd4j.internal;

import org.nd4j.linalg.api.ops.CustomOp;
import org.nd4j.linalg.api.ops.Op;
import org.nd4j.linalg.api.ops.OpContext;
import org.nd4j.linalg.factory.Environment;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Runs operations with ND4J's own thread pool switched off, and switches it back on for the user's code. On a CPU that
 * pool and the one of OpenBLAS spin against each other, which makes training three times slower than either alone.
 */
final class Launcher {
    private static final Environment ENVIRONMENT = Nd4j.getEnvironment();

    private static int running;
    private static int usersThreads;

    private Launcher() {}

    static void run(Op op) {
        withoutPool(() -> Nd4j.exec(op));
    }

    static void run(CustomOp op, OpContext context) {
        withoutPool(() -> Nd4j.exec(op, context));
    }

    private static void withoutPool(Runnable operation) {
        enter();
        try {
            operation.run();
        } finally {
            leave();
        }
    }

    private static synchronized void enter() {
        if (running++ == 0) {
            usersThreads = ENVIRONMENT.maxMasterThreads();
            ENVIRONMENT.setMaxMasterThreads(1);
        }
    }

    private static synchronized void leave() {
        if (--running == 0) {
            ENVIRONMENT.setMaxMasterThreads(usersThreads);
        }
    }
}
