package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.TrainingStep.BATCH;
import static org.cog4j.benchmarks.TrainingStep.CLASSES;
import static org.cog4j.benchmarks.TrainingStep.SIDE;

import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/** {@link TrainingStep} in Deeplearning4j. */
public final class Dl4jTrainingStep {
    private Dl4jTrainingStep() {}

    public static void main(String[] args) {
        NeuralNetConfiguration.ListBuilder layers = new NeuralNetConfiguration.Builder()
                .dataType(DataType.FLOAT)
                .weightInit(WeightInit.RELU)
                .updater(new Adam(TrainingStep.LEARNING_RATE))
                .list();
        for (int i = 0; i < TrainingStep.FILTERS.length; i++) {
            layers.layer(new ConvolutionLayer.Builder(3, 3)
                    .nOut(TrainingStep.FILTERS[i])
                    .stride(TrainingStep.STRIDES[i], TrainingStep.STRIDES[i])
                    .padding(1, 1)
                    .activation(Activation.RELU)
                    .build());
        }
        layers.layer(new OutputLayer.Builder(LossFunction.MCXENT)
                .nOut(CLASSES)
                .activation(Activation.SOFTMAX)
                .build());
        MultiLayerNetwork network = new MultiLayerNetwork(
                layers.setInputType(InputType.convolutional(SIDE, SIDE, 3)).build());
        network.init();
        INDArray pixels = Nd4j.randn(DataType.FLOAT, BATCH, 3, SIDE, SIDE);
        INDArray classes = Nd4j.zeros(DataType.FLOAT, BATCH, CLASSES);
        for (int i = 0; i < BATCH; i++) {
            classes.putScalar(i, i % CLASSES, 1);
        }
        Stopwatch.print(Stopwatch.median(5, () -> network.fit(pixels, classes)));
    }
}
