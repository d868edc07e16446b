package org.cog4j.core.train;

import java.util.Arrays;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Tensor;

/** Sums the losses of each epoch. It fetches them many steps at a time, since each fetch makes the host wait for a GPU. */
final class LossLog {
    private static final int WINDOW = 64;

    private final int stepsPerEpoch;
    private final double[] sums;
    private final Parameter latest = new Parameter(Tensor.zeros(WINDOW));
    private long fetched;
    private int waiting;

    LossLog(int stepsPerEpoch, double[] sums, long steps) {
        this.stepsPerEpoch = stepsPerEpoch;
        this.sums = sums.clone();
        fetched = steps;
    }

    /** Shifts the loss into the window, by the same operations at every step. */
    void add(Tensor loss) {
        Tensor earlier = latest.value().slice(0, 1, WINDOW);
        latest.assign(Tensor.concatenate(List.of(earlier, loss.detached().reshape(1)), 0));
        waiting++;
    }

    void fetchIfFull() {
        if (waiting == WINDOW) {
            fetch();
        }
    }

    /** Returns each epoch's sum so far, having checked that every loss was finite. */
    double[] sums() {
        fetch();
        return sums.clone();
    }

    List<Double> means() {
        return Arrays.stream(sums()).mapToObj(sum -> sum / stepsPerEpoch).toList();
    }

    static InvalidInputException diverged(String sign) {
        return new InvalidInputException(
                "training diverged: " + sign + "; lower the learning rate, or look for NaN in the data");
    }

    private void fetch() {
        float[] window = latest.value().toArray();
        for (; waiting > 0; waiting--) {
            float loss = window[WINDOW - waiting];
            if (!Float.isFinite(loss)) {
                throw diverged("the loss of step " + (fetched + 1) + " is " + loss);
            }
            sums[(int) (fetched++ / stepsPerEpoch)] += loss;
        }
    }
}
