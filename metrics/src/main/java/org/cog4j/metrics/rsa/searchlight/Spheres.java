package org.cog4j.metrics.rsa.searchlight;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the channels around a voxel when asked, so that no list of all neighbours is ever held. */
final class Spheres {
    private static final int OUTSIDE = -1;

    private final int[] size;
    private final double threshold;
    private final int[][] offsets;
    private final int[] channelOf;
    private final int[] inside;
    private final boolean wholeGrid;

    Spheres(Mask mask, boolean wholeGrid, double radius, double threshold) {
        this.size = mask.grid().stream().mapToInt(i -> i).toArray();
        this.threshold = threshold;
        this.offsets = offsets(radius);
        this.inside = mask.voxels;
        this.wholeGrid = wholeGrid;
        channelOf = new int[mask.volume.voxels()];
        Arrays.fill(channelOf, OUTSIDE);
        for (int i = 0; i < inside.length; i++) {
            channelOf[inside[i]] = wholeGrid ? inside[i] : i;
        }
    }

    private int[][] offsets(double radius) {
        int[] reach =
                Arrays.stream(size).map(n -> (int) Math.min(radius, n - 1)).toArray();
        List<int[]> within = new ArrayList<>();
        for (int x = -reach[0]; x <= reach[0]; x++) {
            for (int y = -reach[1]; y <= reach[1]; y++) {
                for (int z = -reach[2]; z <= reach[2]; z++) {
                    if (Math.sqrt(x * x + y * y + z * z) < radius) {
                        within.add(new int[] {x, y, z});
                    }
                }
            }
        }
        return within.toArray(int[][]::new);
    }

    /** Returns the channels of the sphere's voxels inside the mask, or none if the voxel is no centre. */
    int[] around(int voxel) {
        int[] centre = coordinates(voxel);
        int[] channels = new int[offsets.length];
        int onGrid = 0;
        int count = 0;
        for (int[] offset : offsets) {
            int x = centre[0] + offset[0];
            int y = centre[1] + offset[1];
            int z = centre[2] + offset[2];
            if (x >= 0 && x < size[0] && y >= 0 && y < size[1] && z >= 0 && z < size[2]) {
                onGrid++;
                int channel = channelOf[(x * size[1] + y) * size[2] + z];
                if (channel != OUTSIDE) {
                    channels[count++] = channel;
                }
            }
        }
        return Arrays.copyOf(channels, (double) count / onGrid >= threshold ? count : 0);
    }

    private int[] coordinates(int voxel) {
        return new int[] {voxel / size[2] / size[1], voxel / size[2] % size[1], voxel % size[2]};
    }

    /** Returns a voxel's indices as NumPy and nibabel count them, such as [4, 0, 12]. */
    String place(int voxel) {
        return Arrays.toString(coordinates(voxel));
    }

    int voxelOf(int channel) {
        return wholeGrid ? channel : inside[channel];
    }
}
