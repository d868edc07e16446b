package org.cog4j.examples.study.dimensions;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.examples.study.dimensions.Toy.Trait;
import org.cog4j.metrics.dimension.DimensionMatching;
import org.cog4j.metrics.dimension.DimensionPair;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.autoencoder.AutoencoderTrainer;
import org.cog4j.models.interpretation.ActivationMaximiser.Maximum;
import org.cog4j.models.interpretation.DimensionMap;
import org.cog4j.models.interpretation.DimensionModel;
import org.cog4j.models.interpretation.Generator;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.report.Axis;
import org.cog4j.report.Chart;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Numbers;
import org.cog4j.report.Panels;
import org.cog4j.report.Report;
import org.cog4j.report.Series;

/** Tests what the dimensions learnt from the simulated observer mean, by editing toys and by generating them. */
final class Probes {

    private static final int EDITED = 40;
    private static final List<Trait> EDIT_ROLES = List.of(Trait.BLUE, Trait.RED, Trait.GREEN, Trait.ROUND);
    private static final List<Trait> GENERATED =
            List.of(Trait.RED, Trait.YELLOW, Trait.BLUE, Trait.STRIPED, Trait.STACKED);

    private final StudyRun run;
    private final Effort effort;
    private final Findings findings;
    private final VisionModel network;
    private final String layer;

    /** For each trait, the learnt dimension that is most like it. */
    private final List<DimensionPair> partners;

    Probes(Findings findings, VisionModel network, String layer, Effort effort, StudyRun run) {
        this.findings = findings;
        this.network = network;
        this.layer = layer;
        this.run = run;
        this.effort = effort;

        partners = DimensionMatching.of(findings.experiment().known(), findings.vice())
                .withReuse();
    }

    private int dimensionOf(Trait trait) {
        return partners.get(Toy.TRAITS.indexOf(trait)).candidate();
    }

    /** Fits and saves a map from these pictures of the judged toys to the learnt dimensions. */
    private DimensionModel model(String name, Images pictures) {
        DimensionMap map = DimensionMap.fit(network.features(pictures, layer), findings.vice());
        run.save("models/" + name + "-map.safetensors", map::write);
        return DimensionModel.of(network, layer, map);
    }

    Report addTo(Report report) {
        return withGenerated(withEdits(report.withSection("What drives the observer's dimensions")
                .withParagraph(
                        "A ridge map leads from the network's " + layer + " to the dimensions that VICE found in the"
                                + " simulated choices. Each is named here after the trait that it is most like.")));
    }

    private Report withEdits(Report report) {
        List<Toy> fresh = Toys.of(EDITED, run.seed().derive("edits")).all();
        Images red = painted(fresh, Trait.RED);
        Images blue = painted(fresh, Trait.BLUE);
        Patterns effects = model("vice", findings.experiment().pictures()).effectOfEdits(red, blue);
        run.save("edits.csv", effects::write);
        Chart chart = Chart.of(
                        Axis.categories(
                                "Dimension",
                                EDIT_ROLES.stream().map(Trait::word).toList()),
                        Axis.of("Change, edited − original"))
                .withSize(240, 170)
                .with(Series.bars(
                        "",
                        EDIT_ROLES.stream()
                                .mapToDouble(trait -> Vectors.mean(effects.column(dimensionOf(trait))))
                                .toArray()));
        ImageGrid examples = ImageGrid.of(Stream.of(red, blue)
                        .map(images ->
                                IntStream.range(0, 3).mapToObj(images::get).toList())
                        .toList())
                .withRowCaptions(List.of("Original", "Edited"))
                .withSize(80);
        return report.withFigure(
                "edits",
                Panels.of(examples, chart),
                "The mean effect of painting " + EDITED
                        + " new red toys blue. Blue should rise and red should fall. Green"
                        + " is the relevant control and round the irrelevant one; neither should move.");
    }

    private static Images painted(List<Toy> toys, Trait colour) {
        return new Toys(toys.stream().map(toy -> toy.painted(colour)).toList()).images(Toys.SIDE);
    }

    private Report withGenerated(Report report) {
        Autoencoder autoencoder = AutoencoderTrainer.variational()
                .withImageSize(effort.side())
                .withLatents(10)
                .withEpochs(8)
                .withSeed(run.seed())
                .withProgress(run.progress())
                .withCheckpoints(run.checkpoint("autoencoder"))
                .train(Toys.of(effort.drawn(), run.seed().derive("autoencoder")).images(effort.side()));
        run.save("models/autoencoder.safetensors", autoencoder::write);
        // The autoencoder's pictures are blurred, and a map from sharp ones would mostly respond to that.
        DimensionModel model = model(
                "vice-redrawn",
                autoencoder.decode(autoencoder.encode(findings.experiment().pictures())));
        List<List<Maximum>> found = effort.maximiser()
                .withSeed(run.seed())
                .withProgress(run.progress())
                .maximise(
                        model,
                        Generator.of(autoencoder),
                        GENERATED.stream().mapToInt(this::dimensionOf).toArray());
        List<Maximum> shown = IntStream.range(0, Math.min(2, found.get(0).size()))
                .boxed()
                .flatMap(rank -> found.stream().map(maxima -> maxima.get(rank)))
                .toList();
        return report.withFigure(
                "maxima",
                ImageGrid.of(shown.stream().map(Maximum::image).toList(), GENERATED.size())
                        .withColumnCaptions(GENERATED.stream().map(Trait::word).toList())
                        .withCaptions(shown.stream()
                                .map(maximum ->
                                        Numbers.fixed(maximum.before(), 2) + " → " + Numbers.fixed(maximum.after(), 2))
                                .toList()),
                "Activation maximisation through an autoencoder that was trained on other toys. The map is fitted to its reconstructions here. Below each image is the"
                        + " dimension's value before and after its latents were optimised.");
    }
}
