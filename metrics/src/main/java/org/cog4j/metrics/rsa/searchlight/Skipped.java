package org.cog4j.metrics.rsa.searchlight;

import java.util.List;

/**
 * The centres that have no score for one reason.
 *
 * @param voxels their numbers, ascending
 * @param example what is wrong at the first of them
 */
public record Skipped(Reason reason, List<Integer> voxels, String example) {
    public enum Reason {
        /** A voxel of the sphere is NaN or infinite in some observation. */
        MISSING_VALUES("missing (NaN) or infinite values"),
        /** Voxels of the sphere never change, or all pairs of conditions are equally far apart. */
        CONSTANT_PATTERNS("constant patterns"),
        /** Any other cause, such as a singular noise covariance. */
        UNDEFINED("an undefined distance or score");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    public Skipped {
        voxels = List.copyOf(voxels);
    }

    @Override
    public String toString() {
        return voxels.size() + (voxels.size() == 1 ? " centre has " : " centres have ") + reason.words + "; " + example;
    }
}
