package org.cog4j.examples.study.dimensions;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.matrix.Matrices;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.triplet.Embedding;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.triplet.TripletRdm;
import org.cog4j.metrics.triplet.TripletSampler;
import org.cog4j.models.interpretation.DimensionMap;
import org.cog4j.models.interpretation.DimensionModel;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Figure;
import org.cog4j.report.Report;
import org.cog4j.report.Table;
import org.cog4j.report.TopImages;

/** A network's own dimensions at each stage, from the choices that its channels' mean activations make. */
record Layers(Experiment experiment, String network, List<Layer> layers) {
    private static final int SHOWN = 3;

    /**
     * One stage.
     *
     * @param r of its embedding's dissimilarities with the judged ones
     * @param rSquared of its ridge map for unseen images, averaged over the dimensions
     */
    record Layer(String name, int dimensions, double r, double rSquared, Figure topImages) {}

    static Layers of(Experiment experiment, VisionModel pretrained, Fits fits) {
        VisionModel network = pretrained.withGrid(1);
        int pooled = network.mainLayers().indexOf(network.pooledLayer());
        // Averaged over the image, a ResNet's last stage is its pooled layer already.
        List<String> names = network.mainLayers().subList(0, pooled + 1).stream()
                .filter(name -> !name.equals(network.lastSpatialLayer()))
                .toList();
        List<Patterns> features = network.features(experiment.pictures(), names);
        return new Layers(
                experiment,
                network.name(),
                IntStream.range(0, names.size())
                        .mapToObj(i -> layer(experiment, network, names.get(i), features.get(i), fits))
                        .toList());
    }

    private static Layer layer(Experiment experiment, VisionModel network, String name, Patterns features, Fits fits) {
        Embedding embedding = fits.play(
                "layer-" + name,
                TripletSampler.MOST_SIMILAR,
                centred(features),
                fits.effort().network());
        DimensionMap map = DimensionMap.fit(features, embedding);
        fits.run().save("models/layer-" + name + "-map.safetensors", map::write);
        int[] shown =
                IntStream.range(0, Math.min(SHOWN, embedding.dimensions())).toArray();
        return new Layer(
                name,
                embedding.dimensions(),
                RdmComparator.CORR.compare(TripletRdm.of(embedding), experiment.judged()),
                Vectors.mean(DimensionMap.heldOutRSquared(
                        features, embedding, fits.run().seed())),
                TopImages.of(embedding, experiment.pictures())
                        .figure(DimensionModel.of(network, name, map)::gradCam, shown));
    }

    /** Mean activations are much alike for all images, so without centring the most active pair would always be kept. */
    static Patterns centred(Patterns features) {
        double[] mean = new double[features.columns()];
        IntStream.range(0, features.rows())
                .forEach(i -> Vectors.addScaled(features.row(i), 1.0 / features.rows(), mean));
        double[][] rows = Matrices.toArray(features);
        Arrays.stream(rows).forEach(row -> Vectors.addScaled(mean, -1, row));
        return Patterns.of(features.labels(), rows);
    }

    Layer middle() {
        return layers.get(layers.size() / 2);
    }

    Layer last() {
        return layers.get(layers.size() - 1);
    }

    void write(StudyRun run) {
        run.saveTable(
                "layers.csv",
                List.of("layer", "dimensions", "r", "ridge_r_squared"),
                layers.stream().map(Layers::row).toList());
    }

    private static List<?> row(Layer layer) {
        return List.of(layer.name, layer.dimensions, layer.r, layer.rSquared);
    }

    Report addTo(Report report) {
        String judges = experiment.observers();
        Table table = Table.of("Layer", "Dimensions", "r with " + judges, "Ridge R²");
        for (Layer layer : layers) {
            table = table.withRow(row(layer));
        }
        Report filled = report.withSection("Layer by layer")
                .withParagraph(
                        "Each stage of " + network + " plays the game on "
                                + experiment.pictures().size() + (experiment.simulated() ? " toys" : " photographs")
                                + ", with its channels' mean activations, centred, and VICE fits up to "
                                + Fits.DIMENSIONS_OF_FEW
                                + " dimensions to its choices. The correlation is between the resulting similarities and"
                                + " those of " + judges
                                + ". R² says how well a ridge map from the stage's features predicts"
                                + " its dimensions for unseen images. The heatmaps are Grad-CAM through that map: yellow"
                                + " regions raise the dimension. A map stays empty where the dimension reflects what an image lacks.")
                .withTable(table);
        for (Layer layer : layers) {
            filled = filled.withSubheading(layer.name)
                    .withFigure(
                            "layer-" + layer.name,
                            layer.topImages,
                            "The most important dimensions of " + layer.name + ".");
        }
        return filled;
    }
}
