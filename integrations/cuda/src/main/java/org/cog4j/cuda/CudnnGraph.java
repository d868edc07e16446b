package org.cog4j.cuda;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.cuda.global.cudnn;
import org.cog4j.core.backend.Window;
import org.jspecify.annotations.Nullable;

/** Describes a convolution to cuDNN, with images channels last and weights as [filters, size, size, channels]. */
final class CudnnGraph {
    /** The identifiers of tensors, which are also their places among the arguments of a plan. */
    static final int INPUT = 1;

    static final int WEIGHTS = 2;
    static final int OUTPUT = 3;
    static final int RESIDUAL = 4;
    static final int BIAS = 5;

    private final Convolution c;
    private final Window w;
    private final List<Descriptor> operations = new ArrayList<>();
    private int nextVirtual = BIAS + 1;

    CudnnGraph(Convolution convolution) {
        c = convolution;
        w = convolution.window();
    }

    /** Returns the operations in order, without the epilogue unless it is {@code fused}. */
    List<Descriptor> operations(boolean fused) {
        Descriptor x = tensor(INPUT, w.batch(), w.height(), w.width(), w.channels());
        Descriptor weights = tensor(WEIGHTS, c.filters(), w.size(), w.size(), w.channels());
        Descriptor y = output(fused ? nextVirtual++ : OUTPUT);
        operations.add(convolution(x, weights, y).finish());
        if (fused && c.residual()) {
            y = pointwise(cudnn.CUDNN_POINTWISE_ADD, y, output(RESIDUAL), !c.bias() && !c.relu());
        }
        if (fused && c.bias()) {
            y = pointwise(cudnn.CUDNN_POINTWISE_ADD, y, tensor(BIAS, 1, 1, 1, c.filters()), !c.relu());
        }
        if (fused && c.relu()) {
            pointwise(cudnn.CUDNN_POINTWISE_RELU_FWD, y, null, true);
        }
        return operations;
    }

    private Descriptor convolution(Descriptor x, Descriptor weights, Descriptor y) {
        Descriptor geometry = new Descriptor(cudnn.CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
                .set(cudnn.CUDNN_ATTR_CONVOLUTION_COMP_TYPE, cudnn.CUDNN_TYPE_DATA_TYPE, cudnn.CUDNN_DATA_FLOAT)
                .set(
                        cudnn.CUDNN_ATTR_CONVOLUTION_CONV_MODE,
                        cudnn.CUDNN_TYPE_CONVOLUTION_MODE,
                        cudnn.CUDNN_CROSS_CORRELATION)
                .setLongs(cudnn.CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, 2)
                .setLongs(cudnn.CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, w.padding(), w.padding())
                .setLongs(cudnn.CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, w.padding(), w.padding())
                .setLongs(cudnn.CUDNN_ATTR_CONVOLUTION_DILATIONS, 1, 1)
                .setLongs(cudnn.CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, w.stride(), w.stride())
                .finish();
        return switch (c.pass()) {
            case FORWARD ->
                new Descriptor(cudnn.CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, x)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, weights)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, y)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, geometry)
                        .setFloat(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, 1)
                        .setFloat(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, 0);
            case INPUT_GRADIENT ->
                new Descriptor(cudnn.CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX, x)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W, weights)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY, y)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC, geometry)
                        .setFloat(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA, 1)
                        .setFloat(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA, 0);
            case WEIGHT_GRADIENT ->
                new Descriptor(cudnn.CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X, x)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW, weights)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY, y)
                        .set(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC, geometry)
                        .setFloat(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA, 1)
                        .setFloat(cudnn.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA, 0);
        };
    }

    private Descriptor pointwise(int mode, Descriptor x, @Nullable Descriptor other, boolean last) {
        Descriptor function = new Descriptor(cudnn.CUDNN_BACKEND_POINTWISE_DESCRIPTOR)
                .set(cudnn.CUDNN_ATTR_POINTWISE_MODE, cudnn.CUDNN_TYPE_POINTWISE_MODE, mode)
                .set(cudnn.CUDNN_ATTR_POINTWISE_MATH_PREC, cudnn.CUDNN_TYPE_DATA_TYPE, cudnn.CUDNN_DATA_FLOAT);
        if (other == null) {
            function.set(
                    cudnn.CUDNN_ATTR_POINTWISE_NAN_PROPAGATION,
                    cudnn.CUDNN_TYPE_NAN_PROPOGATION,
                    cudnn.CUDNN_PROPAGATE_NAN);
        }
        Descriptor y = output(last ? OUTPUT : nextVirtual++);
        Descriptor operation = new Descriptor(cudnn.CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
                .set(cudnn.CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, function.finish())
                .set(cudnn.CUDNN_ATTR_OPERATION_POINTWISE_XDESC, x)
                .set(cudnn.CUDNN_ATTR_OPERATION_POINTWISE_YDESC, y);
        if (other != null) {
            operation.set(cudnn.CUDNN_ATTR_OPERATION_POINTWISE_BDESC, other);
        }
        operations.add(operation.finish());
        return y;
    }

    private Descriptor output(int identifier) {
        return tensor(identifier, w.batch(), w.outputHeight(), w.outputWidth(), c.filters());
    }

    private static Descriptor tensor(int identifier, long count, long height, long width, long channels) {
        return new Descriptor(cudnn.CUDNN_BACKEND_TENSOR_DESCRIPTOR)
                .set(cudnn.CUDNN_ATTR_TENSOR_DATA_TYPE, cudnn.CUDNN_TYPE_DATA_TYPE, cudnn.CUDNN_DATA_FLOAT)
                .setLongs(cudnn.CUDNN_ATTR_TENSOR_DIMENSIONS, count, channels, height, width)
                .setLongs(cudnn.CUDNN_ATTR_TENSOR_STRIDES, height * width * channels, 1, width * channels, channels)
                .setLongs(cudnn.CUDNN_ATTR_TENSOR_UNIQUE_ID, identifier)
                .setLongs(cudnn.CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, 32)
                .set(cudnn.CUDNN_ATTR_TENSOR_IS_VIRTUAL, cudnn.CUDNN_TYPE_BOOLEAN, identifier > BIAS ? 1 : 0)
                .finish();
    }
}
