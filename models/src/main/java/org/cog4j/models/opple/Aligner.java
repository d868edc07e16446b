package org.cog4j.models.opple;

import java.util.List;
import org.cog4j.core.clip.SelfMotion;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The scaffold, which is not in the paper: the velocity and spin that best lay each slot's pixels of the second frame onto
 * the first, by Gauss-Newton steps from rest. It has no parameters and no gradient.
 */
final class Aligner {
    private static final int STEPS = 4;
    private static final float DAMPING = 0.1f;

    /** Draws the spin towards zero, since it is easily mistaken for a slide. */
    private static final float SPIN_PRIOR = 4;

    /** A pixel whose colours differ by more than about this counts for less. */
    private static final float TOLERANCE = 0.05f;

    /** A pixel with less of a mask is left out. */
    private static final float FAINT = 0.05f;

    /** Steps fall short, since the robust weights favour what already fits. */
    private static final float OVERSHOOT = 1.8f;

    private static final float FASTEST = 0.3f;

    private final int side;
    private final int pixels;
    private final int slots;
    private final float focal;
    private final float aspect;
    private final float centre;
    private final boolean spinning;
    private final float[] earlier;
    private final float[] later;
    private final float[] points;
    private final float[] masks;

    /** Takes the two frames' colours, and the later one's points and its masks without the background. */
    Aligner(Pinhole camera, Tensor earlier, Tensor later, Tensor points, Tensor masks, boolean spinning) {
        side = camera.side();
        pixels = side * side;
        slots = masks.length(1);
        focal = camera.focalLength();
        aspect = (float) camera.aspect();
        centre = camera.centre();
        this.spinning = spinning;
        this.earlier = earlier.toArray();
        this.later = later.toArray();
        this.points = points.toArray();
        this.masks = masks.toArray();
    }

    /** Takes the camera's motions between the frames, and the objects' pivots as [batch, slots, 3]. */
    Motion align(List<SelfMotion> motions, Tensor pivots) {
        float[] places = pivots.toArray();
        float[] found = new float[places.length];
        Parallel.forEach(motions.size() * slots, slot -> {
            float[] motion = new float[3];
            for (int step = 0; step < STEPS; step++) {
                improve(motion, slot, motions.get(slot / slots), places[3 * slot], places[3 * slot + 1]);
            }
            System.arraycopy(motion, 0, found, 3 * slot, 3);
        });
        Tensor all = Tensor.of(found, pivots.shape());
        return new Motion(Ground.of(pivots), Ground.of(all), all.slice(2, 2, 3));
    }

    /** Takes one step in velocity to the right, velocity forward and spin. */
    private void improve(float[] motion, int slot, SelfMotion camera, float pivotX, float pivotY) {
        float cos = (float) StrictMath.cos(Math.toRadians(camera.turn()));
        float sin = (float) StrictMath.sin(Math.toRadians(camera.turn()));
        float armCos = (float) StrictMath.cos(Math.toRadians(camera.turn()) - motion[2]);
        float armSin = (float) StrictMath.sin(Math.toRadians(camera.turn()) - motion[2]);
        float originX = cos * (pivotX - motion[0]) - sin * (pivotY - motion[1]) + (float) camera.right();
        float originY = sin * (pivotX - motion[0]) + cos * (pivotY - motion[1]) + (float) camera.forward();
        int image = slot / slots * 3 * pixels;
        NormalEquations sums = new NormalEquations();
        for (int pixel = 0; pixel < pixels; pixel++) {
            float mask = masks[slot * pixels + pixel];
            if (mask < FAINT) {
                continue;
            }
            // Where this point was in the earlier frame, as the camera stood then.
            float fromPivotX = points[image + pixel] - pivotX;
            float fromPivotY = points[image + pixels + pixel] - pivotY;
            float armX = armCos * fromPivotX - armSin * fromPivotY;
            float armY = armSin * fromPivotX + armCos * fromPivotY;
            float nearness = 1 / Math.max(Pinhole.NEAREST, originY + armY);
            float right = (originX + armX) * nearness;
            float up = points[image + 2 * pixels + pixel] * nearness * aspect;
            float column = centre + focal * right;
            float row = centre - focal * up;
            if (!(column >= 0 && column < side - 1 && row >= 0 && row < side - 1)) {
                continue;
            }
            int left = (int) column;
            int top = (int) row;
            float across = column - left;
            float down = row - top;
            // Products of r, the difference in colour, and of its slopes as the point moves right (x) and ahead (y).
            float xx = 0;
            float xy = 0;
            float yy = 0;
            float xr = 0;
            float yr = 0;
            float rr = 0;
            for (int plane = image; plane < image + 3 * pixels; plane += pixels) {
                int at = plane + top * side + left;
                float topSlope = earlier[at + 1] - earlier[at];
                float bottomSlope = earlier[at + side + 1] - earlier[at + side];
                float upper = earlier[at] + across * topSlope;
                float perRow = earlier[at + side] + across * bottomSlope - upper;
                float x = topSlope + down * (bottomSlope - topSlope);
                float y = perRow * up - x * right;
                float r = upper + down * perRow - later[plane + pixel];
                xx += x * x;
                xy += x * y;
                yy += y * y;
                xr += x * r;
                yr += y * r;
                rr += r * r;
            }
            float scale = focal * nearness;
            float weight = scale * mask / (float) Math.sqrt(1 + rr * (1 / (TOLERANCE * TOLERANCE)));
            float twice = weight * scale;
            sums.add(
                    twice * xx,
                    twice * xy,
                    twice * yy,
                    weight * xr,
                    weight * yr,
                    spinning ? armY : 0,
                    spinning ? -armX : 0);
        }
        float[] step = sums.solve(motion[2]);
        // The point moved by the step, so the velocity that led away from there changes by its opposite.
        motion[0] = limited(motion[0] - cos * step[0] - sin * step[1]);
        motion[1] = limited(motion[1] + sin * step[0] - cos * step[1]);
        motion[2] = limited(motion[2] + step[2]);
    }

    private static float limited(float speed) {
        return Math.max(-FASTEST, Math.min(FASTEST, speed));
    }

    /** JᵀJ and Jᵀr for a shift in x and y, and a spin s. */
    private static final class NormalEquations {
        private float xx;
        private float xy;
        private float yy;
        private float xs;
        private float ys;
        private float ss;
        private float xr;
        private float yr;
        private float sr;

        /** Adds a point's products, given how far a unit of spin shifts it. */
        void add(float xx, float xy, float yy, float xr, float yr, float spinX, float spinY) {
            float xs = xx * spinX + xy * spinY;
            float ys = xy * spinX + yy * spinY;
            this.xx += xx;
            this.xy += xy;
            this.yy += yy;
            this.xs += xs;
            this.ys += ys;
            this.xr += xr;
            this.yr += yr;
            ss += xs * spinX + ys * spinY;
            sr += xr * spinX + yr * spinY;
        }

        /** Returns the step from the present spin. */
        float[] solve(double spin) {
            Vector3d step = new Matrix3d(xx + DAMPING, xy, xs, xy, yy + DAMPING, ys, xs, ys, ss + DAMPING + SPIN_PRIOR)
                    .invert()
                    .transform(new Vector3d(-xr, -yr, -sr - SPIN_PRIOR * spin))
                    .mul(OVERSHOOT);
            return new float[] {(float) step.x, (float) step.y, (float) step.z};
        }
    }
}
