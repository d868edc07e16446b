package org.cog4j.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import java.lang.ref.Cleaner;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.safetensors.FloatArray;
import org.cog4j.core.tensor.Tensor;
import org.cog4j.core.work.Parallel;
import org.cog4j.models.vision.ForeignNetwork;

/**
 * An ONNX file in ONNX Runtime. Unless the file fixes a larger batch, each image runs alone. Inner values often have the
 * batch on another axis, or merged with one, and only then is it certain which of them belong to an image.
 */
final class OnnxNetwork implements ForeignNetwork {
    private static final Cleaner CLEANER = Cleaner.create();

    private final Path file;
    private final Graph graph;
    private final Sessions sessions;
    private final Input input;
    private final boolean channelsLast;
    private final int batch;

    OnnxNetwork(Path file, Graph graph) {
        this.file = file;
        this.graph = graph;
        sessions = new Sessions(file, graph.outputs);
        int[] shape = inputShape();
        batch = Math.max(1, shape[0]);
        channelsLast = shape[1] != 1 && shape[1] != 3 && (shape[3] == 1 || shape[3] == 3);
        input = channelsLast
                ? new Input(shape[3], shape[1], shape[2], false)
                : new Input(shape[1] == 0 ? 3 : shape[1], shape[2], shape[3], false);
        CLEANER.register(this, sessions::close);
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public Input input() {
        return input;
    }

    @Override
    public List<String> layers() {
        return graph.layers();
    }

    @Override
    public List<String> mainLayers() {
        return graph.mainLayers();
    }

    @Override
    public String pooledLayer() {
        return graph.pooledLayer();
    }

    @Override
    public synchronized List<FloatArray> run(FloatArray images, List<String> layers) {
        FloatArray pixels = channelsLast ? withChannelsLast(images) : images;
        int count = images.shape()[0];
        FloatArray[][] parts = new FloatArray[(count - 1) / batch + 1][];
        OrtSession session = session(layers);
        Parallel.forEach(parts.length, i -> parts[i] = runPart(session, pixels, i * batch, layers));
        return IntStream.range(0, layers.size())
                .mapToObj(layer ->
                        join(Arrays.stream(parts).map(part -> part[layer]).toList(), count, layers.get(layer)))
                .toList();
    }

    /** Gives 0 for a length that the file leaves open. */
    private int[] inputShape() {
        try {
            var info = Objects.requireNonNull(
                            session(List.of(pooledLayer())).getInputInfo().get(graph.input))
                    .getInfo();
            if (info instanceof TensorInfo tensor
                    && tensor.type == OnnxJavaType.FLOAT
                    && tensor.getShape().length == 4) {
                return LongStream.of(tensor.getShape())
                        .mapToInt(length -> (int) Math.max(0, length))
                        .toArray();
            }
            throw InvalidInputException.in(file, "must take images as float32 with four axes, but takes " + info);
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    private OrtSession session(List<String> layers) {
        try {
            return sessions.giving(layers);
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    /** Runs the images from {@code first} on, filled up with zeros if the file's batch needs more. */
    private FloatArray[] runPart(OrtSession session, FloatArray pixels, int first, List<String> layers) {
        long[] shape = IntStream.of(pixels.shape()).asLongStream().toArray();
        int length = pixels.values().length / (int) shape[0];
        shape[0] = batch;
        float[] values = Arrays.copyOfRange(pixels.values(), first * length, (first + batch) * length);
        try (OnnxTensor x = OnnxTensor.createTensor(Sessions.environment(), FloatBuffer.wrap(values), shape);
                OrtSession.Result result = session.run(Map.of(graph.input, x), new HashSet<>(layers))) {
            List<FloatArray> arrays = new ArrayList<>();
            layers.forEach(layer -> arrays.add(byImage(result.get(layer).orElseThrow(), layer)));
            return arrays.toArray(FloatArray[]::new);
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    private FloatArray byImage(OnnxValue value, String layer) {
        FloatBuffer numbers = value instanceof OnnxTensor tensor ? tensor.getFloatBuffer() : null;
        if (numbers == null || !numbers.hasRemaining()) {
            throw InvalidInputException.in(file, "'" + layer + "' holds no floats; choose another layer");
        }
        int[] shape = LongStream.of(((OnnxTensor) value).getInfo().getShape())
                .mapToInt(Math::toIntExact)
                .toArray();
        boolean batchFirst = shape.length > 0 && shape[0] == batch;
        if (batch > 1 && !batchFirst) {
            throw InvalidInputException.in(
                    file,
                    "'" + layer + "' has shape " + Arrays.toString(shape) + ", which does not start with the batch of "
                            + batch + "; export the network with a batch of 1 or a dynamic one");
        }
        float[] values = new float[numbers.remaining()];
        numbers.get(values);
        boolean map = batchFirst && shape.length == 4 && graph.isMap(layer);
        return new FloatArray(map ? shape : new int[] {batch, values.length / batch}, values);
    }

    private FloatArray join(List<FloatArray> parts, int count, String layer) {
        int[] shape = parts.get(0).shape();
        int length = parts.get(0).values().length;
        float[] values = new float[Math.multiplyExact(length / batch, count)];
        for (int i = 0; i < parts.size(); i++) {
            if (!Arrays.equals(parts.get(i).shape(), shape)) {
                throw InvalidInputException.in(file, "'" + layer + "' differs in size from image to image");
            }
            System.arraycopy(
                    parts.get(i).values(), 0, values, i * length, Math.min(length, values.length - i * length));
        }
        shape[0] = count;
        return new FloatArray(shape, values);
    }

    private static FloatArray withChannelsLast(FloatArray images) {
        Tensor permuted = Tensor.of(images.values(), images.shape()).permute(0, 2, 3, 1);
        return new FloatArray(permuted.shape(), permuted.toArray());
    }

    private InvalidInputException failure(OrtException cause) {
        return InvalidInputException.in(
                file,
                "ONNX Runtime cannot run it: "
                        + String.valueOf(cause.getMessage()).strip().replaceAll("\\s+", " "));
    }
}
