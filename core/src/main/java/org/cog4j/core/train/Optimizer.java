package org.cog4j.core.train;

import org.cog4j.core.io.Require;

/** A rule that turns gradients into changes of parameters. A {@link Trainer} keeps its running state. */
public sealed interface Optimizer {
    double learningRate();

    /** Stochastic gradient descent without momentum or weight decay. */
    static Sgd sgd(double learningRate) {
        return new Sgd(learningRate, 0, 0);
    }

    /** Adam with β₁ = 0.9, β₂ = 0.999, ε = 1e-8 and no weight decay. */
    static Adam adam(double learningRate) {
        return new Adam(learningRate, 0.9, 0.999, 1e-8, 0);
    }

    /** Muon at this rate for the weights of convolutions, and {@code others} for every other parameter. */
    static Muon muon(double learningRate, Adam others) {
        return new Muon(learningRate, others);
    }

    /** PyTorch's {@code SGD}: v ← momentum · v + g + weightDecay · w, then w ← w − rate · v. */
    record Sgd(double learningRate, double momentum, double weightDecay) implements Optimizer {
        public Sgd {
            Require.positive("the learning rate", learningRate);
            Require.fraction("the momentum", momentum);
            Require.fraction("the weight decay", weightDecay);
        }

        public Sgd withMomentum(double momentum) {
            return new Sgd(learningRate, momentum, weightDecay);
        }

        public Sgd withWeightDecay(double weightDecay) {
            return new Sgd(learningRate, momentum, weightDecay);
        }
    }

    /** PyTorch's {@code AdamW}: Kingma and Ba's Adam, with each step also multiplying w by 1 − rate · weightDecay. */
    record Adam(double learningRate, double beta1, double beta2, double epsilon, double weightDecay)
            implements Optimizer {
        public Adam {
            Require.positive("the learning rate", learningRate);
            Require.fraction("beta1", beta1);
            Require.fraction("beta2", beta2);
            Require.positive("epsilon", epsilon);
            Require.fraction("the weight decay", weightDecay);
        }

        public Adam withBetas(double beta1, double beta2) {
            return new Adam(learningRate, beta1, beta2, epsilon, weightDecay);
        }

        public Adam withWeightDecay(double weightDecay) {
            return new Adam(learningRate, beta1, beta2, epsilon, weightDecay);
        }
    }

    /**
     * Jordan et al.'s Muon (2024): Nesterov's momentum of 0.95, with each convolution's update made nearly orthogonal, so
     * that all its directions learn alike. Weights decay by 1 − rate · the others' weightDecay. A schedule scales both rates.
     */
    record Muon(double learningRate, Adam others) implements Optimizer {
        public Muon {
            Require.positive("the learning rate", learningRate);
        }
    }
}
