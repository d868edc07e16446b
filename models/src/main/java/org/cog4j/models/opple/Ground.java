package org.cog4j.models.opple;

import java.util.List;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.tensor.Tensor;

/** A vector on the ground for each slot. Both parts have shape [batch, slots, 1], or one that broadcasts to it. */
record Ground(Tensor right, Tensor forward) {
    /** Takes the first two values of the last axis. */
    static Ground of(Tensor vectors) {
        return new Ground(vectors.slice(2, 0, 1), vectors.slice(2, 1, 2));
    }

    static Ground steps(List<SelfMotion> motions) {
        float[] values = new float[2 * motions.size()];
        for (int i = 0; i < motions.size(); i++) {
            values[2 * i] = (float) motions.get(i).right();
            values[2 * i + 1] = (float) motions.get(i).forward();
        }
        return of(Tensor.of(values, motions.size(), 1, 2));
    }

    /** Returns ψ in radians, as [batch, 1, 1]. */
    static Tensor turns(List<SelfMotion> motions) {
        float[] values = new float[motions.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) Math.toRadians(motions.get(i).turn());
        }
        return Tensor.of(values, values.length, 1, 1);
    }

    Ground plus(Ground other) {
        return new Ground(right.plus(other.right), forward.plus(other.forward));
    }

    Ground minus(Ground other) {
        return new Ground(right.minus(other.right), forward.minus(other.forward));
    }

    Ground times(Tensor factor) {
        return new Ground(right.times(factor), forward.times(factor));
    }

    /** Rz: turns to the left by an angle in radians. */
    Ground turned(Tensor angle) {
        Tensor cos = angle.cos();
        Tensor sin = angle.sin();
        return new Ground(
                right.times(cos).minus(forward.times(sin)), right.times(sin).plus(forward.times(cos)));
    }

    /** M: returns where a place appears once the camera has moved. */
    Ground after(List<SelfMotion> motions) {
        return minus(steps(motions)).turned(turns(motions).negated());
    }

    Tensor squaredLength() {
        return right.square().plus(forward.square());
    }
}
