package org.cog4j.core.data;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cog4j.core.format.internal.NumberArray;
import org.cog4j.core.io.InvalidInputException;

/**
 * An array seen as {@code count} RDMs of {@code size} conditions.
 */
record RdmStack(NumberArray array, Layout layout, int count, int size) {
    enum Layout {
        /** n × K(K−1)/2 */
        TRIANGLES,
        /** 1 × K(K−1)/2 × n, as in MATLAB's RSA toolbox */
        TRIANGLES_LAST,
        /** n × K × K, as in NumPy */
        SQUARES_FIRST,
        /** K × K × n, as in MATLAB */
        SQUARES_LAST
    }

    /**
     * Returns the layout that an array's shape allows, if any.
     *
     * @param preferred settles a shape that allows two layouts
     */
    static Optional<RdmStack> of(NumberArray array, Layout preferred) {
        List<Integer> shape = array.squeezedShape();
        if (array.size() == 0 || shape.size() > 3) {
            return Optional.empty();
        }
        if (shape.size() <= 1) {
            return preferred == Layout.TRIANGLES
                            && array.shape().size() == 2
                            && array.shape().get(1) == 1
                    ? triangles(array, (int) array.size(), 1)
                    : triangles(array, 1, (int) array.size());
        }
        int first = shape.get(0);
        int second = shape.get(1);
        if (preferred == Layout.SQUARES_LAST && first != second && array.shape().equals(List.of(1, first, second))) {
            return triangles(array, second, first)
                    .map(stack -> new RdmStack(array, Layout.TRIANGLES_LAST, second, stack.size));
        }
        if (shape.size() == 2) {
            return first != second || preferred == Layout.TRIANGLES
                    ? triangles(array, first, second)
                    : Optional.of(new RdmStack(array, Layout.SQUARES_FIRST, 1, first));
        }
        int third = shape.get(2);
        RdmStack squaresFirst = new RdmStack(array, Layout.SQUARES_FIRST, first, third);
        RdmStack squaresLast = new RdmStack(array, Layout.SQUARES_LAST, third, first);
        if (first == second && second == third) {
            boolean firstFits = squaresFirst.hasZeroDiagonals();
            boolean last = firstFits == squaresLast.hasZeroDiagonals() ? preferred == Layout.SQUARES_LAST : !firstFits;
            return Optional.of(last ? squaresLast : squaresFirst);
        }
        return second == third
                ? Optional.of(squaresFirst)
                : Optional.of(squaresLast).filter(stack -> first == second);
    }

    private static Optional<RdmStack> triangles(NumberArray array, int count, int pairs) {
        int size = (int) Math.ceil(Math.sqrt(2.0 * pairs));
        return (long) size * (size - 1) / 2 == pairs
                ? Optional.of(new RdmStack(array, Layout.TRIANGLES, count, size))
                : Optional.empty();
    }

    private boolean hasZeroDiagonals() {
        for (int index = 0; index < count; index++) {
            for (int i = 0; i < size; i++) {
                if (Math.abs(square(index).between(i, i)) > 0) {
                    return false;
                }
            }
        }
        return true;
    }

    Rdm get(int index, String name, Labels labels) {
        if (layout == Layout.TRIANGLES_LAST) {
            return Rdm.of(name, labels, (i, j) -> array.get((long) Rdm.pairOf(i, j, size) * count + index));
        }
        if (layout != Layout.TRIANGLES) {
            return SquareMatrix.toRdm(name, labels, square(index));
        }
        if (array.rows().size() == count) {
            return new Rdm(name, labels, array.rows().get(index).doubles());
        }
        if (array.shape().size() > 2 && count > 1) {
            throw new InvalidInputException("an array of " + array + " may hold its RDMs along either axis");
        }
        double[] upper = new double[Rdm.pairsOf(size)];
        Arrays.setAll(upper, pair -> array.get((long) index * upper.length + pair));
        return new Rdm(name, labels, upper);
    }

    private Rdm.Dissimilarity square(int index) {
        if (count == 1 && array.rows().size() == size) {
            return (i, j) -> array.rows().get(i).get(j);
        }
        return layout == Layout.SQUARES_FIRST
                ? (i, j) -> array.get(((long) index * size + i) * size + j)
                : (i, j) -> array.get(((long) i * size + j) * count + index);
    }
}
