package org.cog4j.core.tensor;

import java.util.Arrays;
import org.cog4j.core.backend.Product;

/** Matrix products, with their derivatives. */
final class Products {
    private Products() {}

    static Tensor matmul(Tensor a, Tensor b) {
        int[] left = a.shape();
        int[] right = a.beside(b).shape();
        if (right.length == 2 && left.length > 2 && a.length(-1) == right[0]) {
            return matmul(a.reshape(-1, right[0]), b).reshape(Shapes.with(left, left.length - 1, right[1]));
        }
        if (left.length < 2
                || right.length < 2
                || !Arrays.equals(left, 0, left.length - 2, right, 0, right.length - 2)
                || a.length(-1) != b.length(-2)) {
            throw new IllegalArgumentException("cannot multiply " + Shapes.text(left) + " by " + Shapes.text(right));
        }
        return multiply(a, false, b, false)
                .from(a, g -> multiply(g, false, b, true), b, g -> multiply(a, true, g, false));
    }

    private static Tensor multiply(Tensor a, boolean aTransposed, Tensor b, boolean bTransposed) {
        int rows = a.length(aTransposed ? -1 : -2);
        int depth = a.length(aTransposed ? -2 : -1);
        int columns = b.length(bTransposed ? -2 : -1);
        int[] shape = a.shape();
        shape[shape.length - 2] = rows;
        shape[shape.length - 1] = columns;
        Tensor y = a.blank(shape);
        Product product = new Product(a.size() / (rows * depth), rows, depth, columns, aTransposed, bTransposed);
        a.backend().multiply(product, a.buffer(), b.buffer(), y.buffer());
        return y;
    }
}
