package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Samples.SEED;
import static org.cog4j.benchmarks.Samples.brain;
import static org.cog4j.benchmarks.Samples.embedding;
import static org.cog4j.benchmarks.Samples.experiment;
import static org.cog4j.benchmarks.Samples.faces;
import static org.cog4j.benchmarks.Samples.models;
import static org.cog4j.benchmarks.Samples.patterns;
import static org.cog4j.benchmarks.Samples.rdm;
import static org.cog4j.benchmarks.Samples.rdms;
import static org.cog4j.benchmarks.Samples.triplets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.stimuli.room.Rooms;

/** Each command, from start to exit. */
final class CommandFeatures {
    private final Samples samples;

    private CommandFeatures(Samples samples) {
        this.samples = samples;
    }

    static List<Feature> all(Samples samples) {
        CommandFeatures commands = new CommandFeatures(samples);
        return Stream.of(commands.similarity(), commands.choices(), commands.pictures())
                .flatMap(List::stream)
                .toList();
    }

    private List<Feature> similarity() {
        Path array = samples.file("out.npy");
        return List.of(
                command(
                        "features",
                        "N images",
                        92,
                        n -> List.of("--images", samples.photographs(n), "--model", Jobs.MODEL, "--out", array)),
                command(
                                "compare",
                                "N images",
                                92,
                                n -> List.of(
                                        "--images",
                                        samples.photographs(n),
                                        "--model",
                                        Jobs.MODEL,
                                        "--data",
                                        people(n),
                                        "--out",
                                        out("compare")))
                        .withPower(2),
                command(
                                "rdm",
                                "N conditions",
                                200,
                                n -> List.of(
                                        "--patterns",
                                        samples.saved("in.csv", patterns(n, 2000, 0)::write),
                                        "--estimator",
                                        "correlation",
                                        "--out",
                                        samples.file("out.csv")))
                        .withPower(2),
                command(
                                "rsa",
                                "N conditions",
                                92,
                                n -> List.of(
                                        "--data",
                                        people(n),
                                        "--models",
                                        samples.saved("models.h5", Rdms.of(models(6, n))::write),
                                        "--out",
                                        out("rsa")))
                        .withPower(2),
                command(
                        "rsa",
                        "N bootstrap samples",
                        1000,
                        n -> List.of(
                                "--data",
                                people(92),
                                "--models",
                                samples.saved("models.h5", Rdms.of(models(6, 92))::write),
                                "--bootstrap",
                                n)),
                command(
                        "searchlight",
                        "N slices",
                        20,
                        n -> List.of(
                                "--patterns",
                                samples.saved("in.nii.gz", brain(n, 40)::write),
                                "--mask",
                                samples.saved("mask.nii.gz", brain(n, 1)::write),
                                "--models",
                                samples.saved("model.npy", rdm(40, 0)::write),
                                "--radius",
                                3,
                                "--out",
                                array)),
                command(
                        "readout",
                        "N items",
                        1000,
                        n -> List.of(
                                "--train",
                                table("train.csv", n, 0),
                                "--test",
                                table("test.csv", n, 1),
                                "--target",
                                "channel1",
                                "--out",
                                samples.file("out.csv"))));
    }

    private List<Feature> choices() {
        Path array = samples.file("out.npy");
        return List.of(
                command(
                        "agree",
                        "N people",
                        200,
                        n -> List.of(
                                "--trials",
                                samples.answers(n),
                                "--predictions",
                                BehaviourJobs.modelOf(samples.answers(n)),
                                "--out",
                                out("agree"))),
                command(
                        "triplets sample",
                        "N trials",
                        1_000_000,
                        n -> List.of("--features", weights(1000, 30), "--count", n, "--out", samples.file("out.txt"))),
                command(
                        "triplets fit",
                        "N trials",
                        50_000,
                        n -> List.of("--trials", trials(200, n), "--model", "vice", "--out", array)),
                command(
                        "triplets score",
                        "N trials",
                        300_000,
                        n -> List.of("--trials", trials(1000, n), "--embedding", weights(1000, 30))),
                command("triplets ceiling", "N trials", 300_000, n -> List.of("--trials", trials(100, n))),
                command(
                                "align",
                                "N objects",
                                200,
                                n -> List.of(
                                        "--reference",
                                        weights(n, 20),
                                        "--candidate",
                                        weights(n, 30),
                                        "--out",
                                        out("align")))
                        .withPower(3),
                command(
                        "chunks",
                        "N scenes",
                        144,
                        n -> List.of(
                                "--scenes",
                                samples.saved("scenes.csv", experiment(n).scenes()::write),
                                "--tests",
                                samples.saved("tests.csv", experiment(n).tests()::write),
                                "--out",
                                out("chunks"))));
    }

    private List<Feature> pictures() {
        List<Feature> all = new ArrayList<>();
        for (String kind : List.of("towers", "chunks", "faces", "rooms")) {
            all.add(command("stimuli " + kind, "N stimuli", 144, n -> List.of("--count", n, "--out", out("stimuli"))));
        }
        all.add(infer("faces", n -> faces(n).images()));
        all.add(infer("objects", n -> Rooms.of(n, SEED).images()));
        return all;
    }

    private Feature infer(String topic, IntFunction<Images> images) {
        return command(
                topic + " infer",
                "N images",
                100,
                n -> Stream.<Object>concat(
                                samples.pictures(topic, images.apply(n)).stream(), Stream.of("--out", out(topic)))
                        .toList());
    }

    private Path out(String name) {
        return samples.file("results/" + name);
    }

    private Path people(int conditions) {
        return samples.saved("people.h5", rdms(16, conditions)::write);
    }

    private Path table(String name, int rows, int seed) {
        return samples.saved(name, patterns(rows, 512, seed)::write);
    }

    private Path weights(int objects, int dimensions) {
        return samples.saved("weights" + dimensions + ".npy", embedding(objects, dimensions)::write);
    }

    private Path trials(int objects, int count) {
        return samples.saved("trials.txt", triplets(objects, count)::write);
    }

    private static Feature command(String name, String size, int usual, IntFunction<List<Object>> options) {
        return Feature.of(
                "`cog4j " + name + "`, " + size,
                usual,
                n -> Stream.of(
                                List.of(Contestant.ROOT.resolve("cog4j")),
                                List.of(name.split(" ", -1)),
                                options.apply(n))
                        .flatMap(List::stream)
                        .map(String::valueOf)
                        .toList(),
                words -> new Contestant(name, words).output());
    }
}
