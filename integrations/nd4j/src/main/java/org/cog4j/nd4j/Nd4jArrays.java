package org.cog4j.nd4j;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;
import org.cog4j.nd4j.internal.Host;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Converts from and to {@link INDArray}. Every result is a copy that the caller may keep: an array is row-major and
 * belongs to no workspace. A given array may be a view, in either order, of any numeric type; one that does not fit
 * gives an {@link InvalidInputException}. Arrays have no labels: give them, or {@link Labels#positional}.
 */
public final class Nd4jArrays {
    private Nd4jArrays() {}

    /** Returns floats of the tensor's shape, from any backend. Gradients do not flow through the copy. */
    public static INDArray of(Tensor tensor) {
        float[] values = tensor.toArray();
        INDArray array = Host.blank(
                DataType.FLOAT, IntStream.of(tensor.shape()).asLongStream().toArray());
        Host.write(values, array, 0);
        return array;
    }

    /** Returns a tensor of the array's shape in the current {@link org.cog4j.core.tensor.Scope}, rounded to float. */
    public static Tensor toTensor(INDArray array) {
        require(array, true, "a tensor needs at least one number");
        float[] values = new float[lengthFrom(array, 0)];
        try (INDArray copy = Host.copyOf(array, DataType.FLOAT)) {
            Host.read(copy, 0, values);
        }
        return Tensor.of(
                values, LongStream.of(array.shape()).mapToInt(Math::toIntExact).toArray());
    }

    /**
     * Returns floats from 0 to 1 of shape [images, 3, height, width], with channels red, green and blue. Tensors, in
     * contrast, have their channels last. All images must have one size.
     */
    public static INDArray of(Images images) {
        Image first = images.get(0);
        INDArray array = Host.blank(DataType.FLOAT, images.size(), 3, first.height(), first.width());
        Parallel.forEach(images.size(), i -> {
            Image image = i == 0 ? first : images.get(i);
            if (image.width() != first.width() || image.height() != first.height()) {
                throw new InvalidInputException("images in one array need one size, but '"
                        + images.labels().get(0)
                        + "' has " + first.width() + " × " + first.height() + " pixels and '"
                        + images.labels().get(i) + "' has " + image.width() + " × " + image.height()
                        + "; give a width and a height to resize them");
            }
            float[] planes = Planes.of(image);
            synchronized (array) {
                Host.write(planes, array, (long) i * planes.length);
            }
        });
        return array;
    }

    /** As {@link #of(Images)}, after {@link Image#resize}. */
    public static INDArray of(Images images, int width, int height) {
        return of(Images.of(images.labels(), i -> images.get(i).resize(width, height)));
    }

    /** Takes values from 0 to 1 of shape [images, 3 or 1, height, width], and rounds them to 8 bits. */
    public static Images toImages(INDArray array, Labels labels) {
        require(
                array,
                array.rank() == 4 && array.size(0) == labels.size() && (array.size(1) == 3 || array.size(1) == 1),
                "images need shape [" + labels.size() + ", 3 or 1, height, width]");
        List<Image> images = new ArrayList<>();
        float[] planes = new float[lengthFrom(array, 1)];
        try (INDArray copy = Host.copyOf(array, DataType.FLOAT)) {
            for (int i = 0; i < labels.size(); i++) {
                Host.read(copy, (long) i * planes.length, planes);
                images.add(Planes.toImage(planes, (int) array.size(3), (int) array.size(2), labels.get(i)));
            }
        }
        return Images.of(labels, images::get);
    }

    /** Returns doubles of shape [items, channels]. */
    public static INDArray of(Patterns patterns) {
        INDArray array = Host.blank(DataType.DOUBLE, patterns.rows(), patterns.columns());
        for (int i = 0; i < patterns.rows(); i++) {
            Host.write(patterns.row(i), array, (long) i * patterns.columns());
        }
        return array;
    }

    /** Takes an item per position of the first axis, flattening the others row-major. Floats are held as floats. */
    public static Patterns toPatterns(INDArray array, Labels labels) {
        require(
                array,
                array.rank() >= 2 && array.size(0) == labels.size(),
                "patterns need shape [" + labels.size() + ", channels, …]");
        boolean single = array.dataType() == DataType.FLOAT;
        int channels = lengthFrom(array, 1);
        float[] floats = new float[single ? channels : 0];
        double[] doubles = new double[single ? 0 : channels];
        Patterns.Builder patterns = Patterns.builder(labels);
        try (INDArray copy = Host.copyOf(array, single ? DataType.FLOAT : DataType.DOUBLE)) {
            for (long offset = 0; offset < copy.length(); offset += channels) {
                if (single) {
                    Host.read(copy, offset, floats);
                    patterns.add(floats);
                } else {
                    Host.read(copy, offset, doubles);
                    patterns.add(doubles);
                }
            }
        }
        return patterns.build();
    }

    /** Returns a symmetric matrix of doubles, with zeros on its diagonal and NaN for missing pairs. */
    public static INDArray of(Rdm rdm) {
        INDArray array = Host.blank(DataType.DOUBLE, rdm.size(), rdm.size());
        for (int i = 0; i < rdm.size(); i++) {
            int row = i;
            double[] values = IntStream.range(0, rdm.size())
                    .mapToDouble(j -> rdm.get(row, j))
                    .toArray();
            Host.write(values, array, (long) row * values.length);
        }
        return array;
    }

    /** Takes a square matrix, by the rules of {@link Rdm#ofSquare}. */
    public static Rdm toRdm(INDArray array, String name, Labels labels) {
        int size = labels.size();
        require(
                array,
                Arrays.equals(array.shape(), new long[] {size, size}),
                "an RDM needs shape [" + size + ", " + size + "]");
        return Rdm.ofSquare(name, labels, toPatterns(array, labels)::get);
    }

    private static void require(INDArray array, boolean fits, String need) {
        if (!fits
                || array.isEmpty()
                || array.length() == 0
                || !(array.dataType().isNumerical() || array.isB())) {
            throw new InvalidInputException(need + ", but the array "
                    + (array.isEmpty()
                            ? "is empty"
                            : "holds " + array.dataType() + " of shape " + Arrays.toString(array.shape())));
        }
    }

    /** Counts the values along the axes from {@code firstAxis} on, which must fit a Java array. */
    private static int lengthFrom(INDArray array, int firstAxis) {
        long length = LongStream.of(array.shape()).skip(firstAxis).reduce(1, Math::multiplyExact);
        require(array, length < Integer.MAX_VALUE, "a tensor, image or pattern holds fewer than 2³¹ values");
        return (int) length;
    }
}
