package org.cog4j.benchmarks;

import java.io.IOException;

/** Times a command from start to exit, on its second run, when it has built and downloaded what it needs. */
public final class WholeCommand {
    private WholeCommand() {}

    public static void main(String[] command) throws IOException, InterruptedException {
        long start = 0;
        for (int run = 0; run < 2; run++) {
            start = System.nanoTime();
            if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
                throw new IOException(command[0] + " failed");
            }
        }
        Stopwatch.print((System.nanoTime() - start) / 1e6);
    }
}
