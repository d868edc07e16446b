package org.cog4j.stimuli.render;

import org.cog4j.core.io.InvalidInputException;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A pinhole camera. In its own coordinates x points right, y up, and z at the viewer. Immutable. */
public final class Camera {
    private final Matrix4dc view;
    private final double fieldOfView;

    private Camera(Matrix4dc view, double fieldOfView) {
        this.view = view;
        this.fieldOfView = fieldOfView;
    }

    /** Returns an upright camera with a field of view of 40°. It cannot look straight up or down. */
    public static Camera lookingAt(Vector3dc target, Vector3dc eye) {
        Matrix4d view = new Matrix4d().setLookAt(eye, target, new Vector3d(0, 1, 0));
        if (!view.isFinite()) {
            throw new InvalidInputException("a camera must stand to the side of its target, at a finite place");
        }
        return new Camera(view, 40);
    }

    /** Looks at a target from a distance: from +z at azimuth 0, from +x at 90°, and from above at positive elevation. */
    public static Camera orbiting(Vector3dc target, double distance, double azimuth, double elevation) {
        if (!(distance > 0 && Math.abs(elevation) < 90)) {
            throw new InvalidInputException("a camera needs a positive distance and an elevation between -90 and 90,"
                    + " not " + distance + " and " + elevation);
        }
        return lookingAt(
                target, Light.direction(azimuth, elevation).mul(distance).add(target));
    }

    /** Sets the angle from the image's top edge to its bottom edge. */
    public Camera withFieldOfView(double degrees) {
        if (!(degrees > 0 && degrees < 180)) {
            throw new InvalidInputException("the field of view must be between 0 and 180 degrees, not " + degrees);
        }
        return new Camera(view, degrees);
    }

    /** Turns the picture anticlockwise. */
    public Camera rolled(double degrees) {
        if (!Double.isFinite(degrees)) {
            throw new InvalidInputException("the camera's roll must be finite, not " + degrees);
        }
        return new Camera(view.rotateLocalZ(Math.toRadians(degrees), new Matrix4d()), fieldOfView);
    }

    /** Returns the map from the world's coordinates to the camera's. */
    public Matrix4dc view() {
        return view;
    }

    /** Returns the focal length in pixels. A point appears this × x / depth to the right of the image's centre. */
    public double focalLength(int imageHeight) {
        return imageHeight / (2 * Math.tan(Math.toRadians(fieldOfView) / 2));
    }
}
