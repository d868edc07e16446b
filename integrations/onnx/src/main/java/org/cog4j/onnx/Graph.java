package org.cog4j.onnx;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The wiring of an ONNX network. Its layers are the values that depend on the pixels. */
final class Graph {
    private static final int MOST_INNER_MAIN_LAYERS = 5;
    private static final List<String> EMBEDDINGS = List.of("image_embeds", "pooler_output");
    private static final Set<String> POOLINGS = Set.of("MaxPool", "AveragePool");
    private static final Set<String> AFTER_LOGITS = Set.of("Softmax", "LogSoftmax", "Sigmoid", "Identity");
    private static final Set<String> REARRANGING =
            Set.of("Transpose", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Einsum");

    record Node(String operation, List<String> inputs, List<String> outputs) {}

    final String input;
    final List<String> outputs;

    private final Map<String, Node> producers = new LinkedHashMap<>();
    private final Set<String> maps = new HashSet<>();

    /** Takes the nodes in their order in the file, where each follows those that feed it. */
    Graph(String input, List<Node> nodes, List<String> outputs) {
        this.input = input;
        this.outputs = List.copyOf(outputs);
        for (Node node : nodes) {
            boolean seesPixels =
                    node.inputs.stream().anyMatch(name -> name.equals(input) || producers.containsKey(name));
            // A branch or loop reads the values around it without naming them as inputs.
            if ((seesPixels && !node.operation.matches("Shape|Size")) || node.operation.matches("If|Loop")) {
                node.outputs.stream().filter(name -> !name.isEmpty()).forEach(name -> producers.put(name, node));
                if (node.operation.matches(".*(Conv|Pool)")
                        || (!REARRANGING.contains(node.operation)
                                && node.inputs.stream().anyMatch(maps::contains))) {
                    maps.addAll(node.outputs);
                }
            }
        }
    }

    List<String> layers() {
        return Stream.concat(producers.keySet().stream(), outputs.stream())
                .distinct()
                .toList();
    }

    /** Says whether a value still has a convolution's order of axes, with the channels second. */
    boolean isMap(String layer) {
        return maps.contains(layer);
    }

    /** Takes an output that is named as an embedding, or else the input of the classifier, or else the first output. */
    String pooledLayer() {
        return EMBEDDINGS.stream()
                .filter(outputs::contains)
                .findFirst()
                .or(() -> classifierInput(outputs.get(0)))
                .orElse(outputs.get(0));
    }

    /** Takes some of the poolings, which end a convolutional network's stages, then the pooled layer and the outputs. */
    List<String> mainLayers() {
        List<String> poolings = producers.values().stream()
                .filter(node -> POOLINGS.contains(node.operation))
                .map(node -> node.outputs.get(0))
                .toList();
        int count = Math.min(poolings.size(), MOST_INNER_MAIN_LAYERS);
        Set<String> main = new HashSet<>(outputs);
        main.add(pooledLayer());
        IntStream.range(0, count).forEach(i -> main.add(poolings.get(i * poolings.size() / count)));
        return layers().stream().filter(main::contains).toList();
    }

    /** A classifier is a final dense layer with a bias. One without, such as CLIP's, is a projection. */
    private Optional<String> classifierInput(String value) {
        Node node = producers.get(value);
        if (node != null && AFTER_LOGITS.contains(node.operation)) {
            return onlyVariableInput(node).flatMap(this::classifierInput);
        }
        if (node != null && node.operation.equals("Add")) {
            return onlyVariableInput(node)
                    .map(producers::get)
                    .filter(product -> product.operation.equals("MatMul"))
                    .flatMap(this::onlyVariableInput);
        }
        return node != null && node.operation.equals("Gemm") && node.inputs.size() == 3
                ? onlyVariableInput(node)
                : Optional.empty();
    }

    private Optional<String> onlyVariableInput(Node node) {
        List<String> variables =
                node.inputs.stream().filter(producers::containsKey).toList();
        return variables.size() == 1 ? Optional.of(variables.get(0)) : Optional.empty();
    }
}
