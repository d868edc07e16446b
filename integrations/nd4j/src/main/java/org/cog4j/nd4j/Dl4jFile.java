package org.cog4j.nd4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.models.vision.ForeignNetwork;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.util.ModelSerializer;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.api.preprocessor.DataNormalization;
import org.nd4j.linalg.dataset.api.preprocessor.serializer.NormalizerSerializer;
import org.nd4j.linalg.factory.Nd4j;

/** Reads what {@link ModelSerializer} writes. Its own reader would also deserialise any Java object in the file. */
final class Dl4jFile {
    private static final int MAX_JSON_BYTES = 1 << 24;

    private Dl4jFile() {}

    static ForeignNetwork read(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.getEntry(ModelSerializer.PREPROCESSOR_BIN) != null) {
                throw new IOException(
                        "holds a serialised Java object, which cog4j does not open; save it again without");
            }
            String json = configuration(zip);
            INDArray parameters = Nd4j.read(entry(zip, ModelSerializer.COEFFICIENTS_BIN));
            ComputationGraph graph =
                    json.contains("\"networkInputs\"") ? graph(json, parameters) : chain(json, parameters);
            DataNormalization normalizer = zip.getEntry(ModelSerializer.NORMALIZER_BIN) == null
                    ? null
                    : NormalizerSerializer.getDefault().restore(entry(zip, ModelSerializer.NORMALIZER_BIN));
            return new Dl4jNetwork(file.toString(), graph, normalizer);
        } catch (ZipException e) {
            throw InvalidInputException.in(file, "is truncated, damaged or no zip file");
        } catch (IOException e) {
            throw InvalidInputException.in(file, e);
        } catch (InvalidInputException e) {
            throw e;
        } catch (Exception e) {
            throw Dl4jNetwork.failure(file.toString(), "read it", e);
        }
    }

    private static String configuration(ZipFile zip) throws IOException {
        byte[] json = entry(zip, ModelSerializer.CONFIGURATION_JSON).readNBytes(MAX_JSON_BYTES + 1);
        if (json.length > MAX_JSON_BYTES) {
            throw new IOException("its configuration unpacks to more than the limit of 16 MB");
        }
        return new String(json, UTF_8);
    }

    private static ComputationGraph graph(String json, INDArray parameters) {
        ComputationGraph graph = new ComputationGraph(ComputationGraphConfiguration.fromJson(json));
        graph.init(parameters, false);
        return graph;
    }

    private static ComputationGraph chain(String json, INDArray parameters) {
        MultiLayerNetwork network = new MultiLayerNetwork(MultiLayerConfiguration.fromJson(json));
        network.init(parameters, false);
        return Dl4jNetwork.asGraph(network);
    }

    /** The stream closes with the file. */
    private static InputStream entry(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException("is no Deeplearning4j network: it has no " + name);
        }
        if (entry.getSize() > Math.max(1L << 30, 100 * entry.getCompressedSize())) {
            throw new IOException("its " + name + " claims to unpack to over 1 GB and over 100 times its size");
        }
        return new BufferedInputStream(zip.getInputStream(entry));
    }
}
