package org.cog4j.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.core.io.InvalidInputException;

/** The few fields of {@code onnx.proto} that ONNX Runtime does not show or let us change. */
final class ModelProto {
    private static final int MODEL_GRAPH = 7;
    private static final int GRAPH_NODE = 1;
    private static final int GRAPH_INPUT = 11;
    private static final int GRAPH_OUTPUT = 12;
    private static final int GRAPH_INITIALIZER = 5;
    private static final int INITIALIZER_NAME = 8;
    private static final int VALUE_NAME = 1;
    private static final int NODE_INPUT = 1;
    private static final int NODE_OUTPUT = 2;
    private static final int NODE_OPERATION = 4;

    /** The format's own limit, beyond which weights go into a file of their own. */
    private static final long MOST_BYTES = Integer.MAX_VALUE - (1 << 20);

    private ModelProto() {}

    static Graph readGraph(Path file) {
        try {
            UnknownFieldSet graph = parse(ByteString.copyFrom(values(parse(bytes(file)), MODEL_GRAPH)));
            List<Graph.Node> nodes = new ArrayList<>();
            for (ByteString bytes : values(graph, GRAPH_NODE)) {
                UnknownFieldSet node = parse(bytes);
                nodes.add(new Graph.Node(
                        String.join("", texts(node, NODE_OPERATION)),
                        texts(node, NODE_INPUT),
                        texts(node, NODE_OUTPUT)));
            }
            // Old files list their weights among the inputs.
            List<String> inputs = names(graph, GRAPH_INPUT, VALUE_NAME);
            inputs.removeAll(names(graph, GRAPH_INITIALIZER, INITIALIZER_NAME));
            List<String> outputs = names(graph, GRAPH_OUTPUT, VALUE_NAME);
            if (nodes.isEmpty() || outputs.isEmpty()) {
                throw new InvalidProtocolBufferException("no graph");
            }
            if (inputs.size() != 1) {
                throw InvalidInputException.in(
                        file, "takes the inputs " + inputs + "; export the part that takes images alone");
            }
            return new Graph(inputs.get(0), nodes, outputs);
        } catch (InvalidProtocolBufferException e) {
            throw InvalidInputException.in(file, "is truncated, damaged or no ONNX file");
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        }
    }

    /** Returns the model with further outputs. Protocol buffers merge a message that is appended to another. */
    static byte[] withOutputs(Path file, List<String> names) throws IOException {
        ByteString outputs = ByteString.copyFrom(names.stream()
                .map(name -> message(GRAPH_OUTPUT, message(VALUE_NAME, ByteString.copyFromUtf8(name))))
                .toList());
        return bytes(file).concat(message(MODEL_GRAPH, outputs)).toByteArray();
    }

    private static ByteString bytes(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("is no ONNX file, since those are under 2 GB");
        }
        return UnsafeByteOperations.unsafeWrap(Files.readAllBytes(file));
    }

    /** The fields share the bytes, so weights are not copied. */
    private static UnknownFieldSet parse(ByteString bytes) throws IOException {
        CodedInputStream in = bytes.newCodedInput();
        in.enableAliasing(true);
        return UnknownFieldSet.parseFrom(in);
    }

    private static List<ByteString> values(UnknownFieldSet message, int field) {
        return message.getField(field).getLengthDelimitedList();
    }

    private static List<String> texts(UnknownFieldSet message, int field) {
        return values(message, field).stream().map(ByteString::toStringUtf8).toList();
    }

    private static List<String> names(UnknownFieldSet graph, int field, int nameField) throws IOException {
        List<String> names = new ArrayList<>();
        for (ByteString part : values(graph, field)) {
            names.addAll(texts(parse(part), nameField));
        }
        return names;
    }

    private static ByteString message(int field, ByteString value) {
        return UnknownFieldSet.newBuilder()
                .addField(
                        field,
                        UnknownFieldSet.Field.newBuilder()
                                .addLengthDelimited(value)
                                .build())
                .build()
                .toByteString();
    }
}
