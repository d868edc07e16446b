package org.cog4j.core.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.layer.Network;
import org.cog4j.core.layer.Pass;
import org.cog4j.core.tensor.Gradients;
import org.cog4j.core.tensor.Parameter;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;

/** An optimiser at work on a network. Its own parameters are the running averages, which a checkpoint saves. */
final class Descent implements Network {
    private final Optimizer optimizer;
    private final Map<Parameter, String> names = new LinkedHashMap<>();
    private final Map<String, Parameter> averages = new LinkedHashMap<>();

    Descent(Optimizer optimizer, Network network) {
        this.optimizer = optimizer;
        // A parameter that two layers share is updated once.
        network.parameters().forEach((name, parameter) -> names.putIfAbsent(parameter, name));
        names.forEach((parameter, name) -> {
            List<String> kinds =
                    ruleFor(parameter) instanceof Optimizer.Adam ? List.of("mean", "square") : List.of("velocity");
            try (Scope scope = Scope.open()) {
                Tensor zeros = Tensor.zeros(parameter.value().shape());
                kinds.forEach(kind -> averages.put(name + "." + kind, new Parameter(zeros)));
            }
        });
    }

    @Override
    public Map<String, Parameter> parameters() {
        return averages;
    }

    /** A parameter that the network does not list would silently be neither trained nor saved. */
    void requireOwnParameters(Pass pass) {
        for (Parameter parameter : pass.tracked()) {
            if (!names.containsKey(parameter)) {
                throw new IllegalArgumentException("the loss trains a parameter, " + parameter.value()
                        + ", that the network's parameters() does not list. A layer inside a lambda must be listed,"
                        + " as Layer.residual does; one that should stay fixed must run without the training pass");
            }
        }
    }

    /** Returns the gradients there are, scaled down together if their joint length exceeds a limit. */
    Map<Parameter, Tensor> limited(Gradients gradients, double limit) {
        Map<Parameter, Tensor> found = new LinkedHashMap<>();
        names.keySet().forEach(parameter -> gradients.of(parameter).ifPresent(g -> found.put(parameter, g)));
        if (Double.isFinite(limit) && !found.isEmpty()) {
            Tensor excess = Scope.compute(() -> found.values().stream()
                    .map(gradient -> gradient.square().sum())
                    .reduce(Tensor::plus)
                    .orElseThrow()
                    .sqrt()
                    .times((float) (1 / limit))
                    .atLeast(1));
            found.replaceAll((parameter, gradient) -> gradient.dividedBy(excess));
        }
        return found;
    }

    /** Updates the parameters that have a gradient. Steps count from 0, and {@code factor} scales the learning rate. */
    void step(Map<Parameter, Tensor> gradients, long step, double factor) {
        gradients.forEach((parameter, gradient) -> {
            String name = Objects.requireNonNull(names.get(parameter));
            Optimizer rule = ruleFor(parameter);
            double rate = rule.learningRate() * factor;
            if (rule instanceof Optimizer.Adam adam) {
                parameter.update(adamStep(adam, step, rate), gradient, average(name, "mean"), average(name, "square"));
            } else if (rule instanceof Optimizer.Sgd sgd) {
                parameter.assign(Scope.compute(() -> descend(sgd, parameter.value(), gradient, name, rate)));
            } else if (rule instanceof Optimizer.Muon muon) {
                parameter.assign(Scope.compute(
                        () -> MuonStep.take(muon, parameter.value(), gradient, average(name, "velocity"), rate)));
            }
        });
    }

    private Optimizer ruleFor(Parameter parameter) {
        return optimizer instanceof Optimizer.Muon muon && parameter.value().rank() != 4 ? muon.others() : optimizer;
    }

    private Tensor descend(Optimizer.Sgd sgd, Tensor weights, Tensor gradient, String name, double rate) {
        Tensor direction = sgd.weightDecay() == 0 ? gradient : gradient.plus(weights.times((float) sgd.weightDecay()));
        if (sgd.momentum() > 0) {
            Parameter velocity = average(name, "velocity");
            direction = direction.plus(velocity.value().times((float) sgd.momentum()));
            velocity.assign(direction);
        }
        return weights.minus(direction.times((float) rate));
    }

    private static AdamStep adamStep(Optimizer.Adam adam, long step, double rate) {
        double meanCorrection = 1 - Math.pow(adam.beta1(), step + 1.0);
        double rootCorrection = Math.sqrt(1 - Math.pow(adam.beta2(), step + 1.0));
        return new AdamStep(
                (float) (1 - adam.beta1()),
                (float) (1 - adam.beta2()),
                (float) (rate * rootCorrection / meanCorrection),
                (float) (adam.epsilon() * rootCorrection),
                (float) (1 - rate * adam.weightDecay()));
    }

    private Parameter average(String name, String kind) {
        return Objects.requireNonNull(averages.get(name + "." + kind));
    }
}
