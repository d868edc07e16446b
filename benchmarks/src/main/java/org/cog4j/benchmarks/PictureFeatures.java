package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Samples.SEED;
import static org.cog4j.benchmarks.Samples.each;
import static org.cog4j.benchmarks.Samples.faces;
import static org.cog4j.benchmarks.Samples.labels;
import static org.cog4j.benchmarks.Samples.models;
import static org.cog4j.benchmarks.Samples.patterns;
import static org.cog4j.benchmarks.Samples.rdm;
import static org.cog4j.benchmarks.Samples.rdms;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.image.Images;
import org.cog4j.metrics.behaviour.Agreement;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.report.Chart;
import org.cog4j.report.Figure;
import org.cog4j.report.Heatmap;
import org.cog4j.report.MdsPlot;
import org.cog4j.report.Report;
import org.cog4j.report.Series;
import org.cog4j.stimuli.chunk.ShapeSet;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.export.TrialDesign;
import org.cog4j.stimuli.export.TripletLists;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.FaceModel;
import org.cog4j.stimuli.room.Rooms;
import org.cog4j.stimuli.tower.Towers;

/** Stimuli, figures and reports. */
final class PictureFeatures {
    private PictureFeatures() {}

    static List<Feature> all(Samples samples) {
        Path folder = samples.file("export");
        Path page = samples.file("report.html");
        Evaluator rho = Evaluator.of(RdmComparator.RHO_A);
        List<Feature> all = new ArrayList<>(List.of(
                Feature.of("Sampling N towers", 10_000, n -> Towers.of(n, SEED), Towers::outcomes),
                Feature.of(
                                "Drawing a tower of N pixels a side",
                                224,
                                n -> Towers.of(10, SEED).withImageSize(n),
                                towers -> towers.images().get(0))
                        .withPower(2),
                Feature.of(
                                "Drawing a face of N pixels a side",
                                128,
                                n -> Photographer.of(FaceModel.builtIn(), n),
                                camera ->
                                        camera.image(Portrait.of(camera.model().sample(SEED), View.FRONTAL)))
                        .withPower(2),
                Feature.of("Sampling N scenes of shapes", 1000, n -> n, Samples::experiment),
                Feature.of(
                        "Exporting N towers", 200, n -> Export.of(Towers.of(n, SEED)), export -> export.write(folder)),
                Feature.of(
                        "Exporting N faces", 100, n -> Export.of(faces(n).onClutter()), export -> export.write(folder)),
                Feature.of("Exporting N rooms", 100, n -> Export.of(Rooms.of(n, SEED)), export -> export.write(folder)),
                Feature.of(
                        "Exporting N scenes of shapes",
                        144,
                        Samples::experiment,
                        shown -> Export.of(shown, ShapeSet.of(shown.scenes(), SEED), 512)
                                .write(folder)),
                Feature.of(
                        "Trial lists of N towers",
                        500,
                        n -> Export.of(Towers.of(n, SEED).withImageSize(16)).withTrials(TrialDesign.of(20, SEED)),
                        export -> export.write(folder)),
                Feature.of(
                        "N odd-one-out trials for each of 20 people",
                        500,
                        n -> TripletLists.of(labels(1000), n, SEED),
                        lists -> each(20, lists::trialsOf)),
                Feature.of(
                                "A report of N conditions",
                                92,
                                n -> rho.evaluate(models(6, n), rdms(8, n)),
                                result -> Report.of(result).write(page))
                        .withPower(2),
                Feature.of(
                        "A report of N models",
                        10,
                        n -> rho.evaluate(models(n, 92), rdms(8, 92)),
                        result -> Report.of(result).write(page)),
                Feature.of(
                        "A report of N people's agreement",
                        200,
                        n -> Agreement.of(Trials.read(samples.answers(n))),
                        result -> Report.of(result).write(page))));
        for (String format : List.of(".svg", ".png")) {
            Consumer<Figure> write = figure -> figure.write(samples.file("figure" + format));
            Function<Rdm, Images> icons = rdm -> Images.read(samples.photographs(rdm.size()));
            all.add(Feature.of(
                            "A heatmap of N icons, `" + format + "`",
                            92,
                            n -> rdm(n, 0),
                            rdm -> write.accept(Heatmap.of(rdm).withIcons(icons.apply(rdm))))
                    .withPower(2));
            all.add(Feature.of(
                            "An MDS plot of N icons, `" + format + "`",
                            92,
                            n -> rdm(n, 0),
                            rdm -> write.accept(MdsPlot.of(rdm).withIcons(icons.apply(rdm))))
                    .withPower(2));
            all.add(Feature.of(
                    "A chart of N points, `" + format + "`",
                    2000,
                    n -> Chart.of("x", "y")
                            .with(Series.points("points", patterns(n, 1, 0).column(0))),
                    write));
        }
        return all;
    }
}
