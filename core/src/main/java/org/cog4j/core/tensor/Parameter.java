package org.cog4j.core.tensor;

import org.cog4j.core.backend.AdamStep;
import org.cog4j.core.backend.Backend;

/** The one thing in a network that changes: a weight or a running statistic. It outlives every scope. */
public final class Parameter {
    private Tensor tracked;

    /** Starts from a copy of {@code initial}, on its backend. */
    public Parameter(Tensor initial) {
        tracked = initial.keep().tracked();
    }

    /** Returns the current values, as a view that later updates change; {@link Tensor#keep()} takes a snapshot. */
    public Tensor value() {
        return tracked.detached();
    }

    /** Returns the same view, such that {@link Gradients#of(Parameter)} reaches this parameter. */
    public Tensor tracked() {
        return tracked;
    }

    /** Overwrites the values with those of a tensor of the same shape, from any backend. */
    public void assign(Tensor values) {
        Shapes.require("the new values", values.shape(), tracked.shape());
        if (values.storage() != tracked.storage()) {
            values.on(tracked.backend()).copyInto(tracked);
            tracked.storage().changes++;
        }
    }

    /** Moves the values to another backend. */
    public void moveTo(Backend backend) {
        if (!backend.equals(tracked.backend())) {
            tracked = tracked.on(backend).keep().tracked();
        }
    }

    /** Takes one step of Adam as a single operation, updating this parameter and its two running averages. */
    public void update(AdamStep step, Tensor gradient, Parameter mean, Parameter square) {
        for (Tensor other : new Tensor[] {gradient, mean.tracked, square.tracked}) {
            Shapes.require("a gradient or its average", tracked.beside(other).shape(), tracked.shape());
        }
        tracked.backend()
                .adam(step, gradient.buffer(), tracked.buffer(), mean.tracked.buffer(), square.tracked.buffer());
        tracked.storage().changes++;
    }
}
