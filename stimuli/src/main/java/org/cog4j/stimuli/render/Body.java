package org.cog4j.stimuli.render;

import org.cog4j.core.io.InvalidInputException;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** A mesh of some material, placed in the world. Each change of place acts after the earlier ones. Immutable. */
public final class Body {
    final Mesh mesh;
    final Material material;
    final Matrix4dc placement;
    final boolean castsShadow;

    private Body(Mesh mesh, Material material, Matrix4dc placement, boolean castsShadow) {
        this.mesh = mesh;
        this.material = material;
        this.placement = placement;
        this.castsShadow = castsShadow;
    }

    public static Body of(Mesh mesh, Material material) {
        if (material.texture != null && mesh.textureCoordinates == null) {
            throw new InvalidInputException("the material has a texture, but the mesh has no texture coordinates");
        }
        return new Body(mesh, material, new Matrix4d(), true);
    }

    /** Scales about the world's origin. */
    public Body scaled(double factor) {
        return transformed(new Matrix4d().scaling(factor));
    }

    /** Turns about the world's y axis, anticlockwise as seen from above. */
    public Body turned(double degrees) {
        return transformed(new Matrix4d().rotationY(Math.toRadians(degrees)));
    }

    public Body moved(double x, double y, double z) {
        return transformed(new Matrix4d().translation(x, y, z));
    }

    /** Applies any affine map that keeps some volume. A mirrored body keeps its outside. */
    public Body transformed(Matrix4dc map) {
        if (!map.isFinite() || !map.isAffine() || map.determinant3x3() == 0) {
            throw new InvalidInputException(
                    "a body can only be placed by a finite affine map that does not flatten it");
        }
        return new Body(mesh, material, map.mul(placement, new Matrix4d()), castsShadow);
    }

    /** Receives shadows but casts none. Use it for floors and walls: the smaller the casters, the finer the shadows. */
    public Body withoutShadow() {
        return new Body(mesh, material, placement, false);
    }
}
