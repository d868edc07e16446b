package org.cog4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cog4j.core.choice.Predictions;
import org.cog4j.core.choice.Trials;
import org.cog4j.core.clip.Clips;
import org.cog4j.core.data.DesignTable;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.data.ReadOptions;
import org.cog4j.core.image.Image;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.scene.ShapeScenes;
import org.cog4j.core.scene.TestTrials;
import org.cog4j.core.triplet.DimensionRatings;
import org.cog4j.core.triplet.ObjectList;
import org.cog4j.core.triplet.Triplets;
import org.cog4j.core.volume.Volume;
import org.cog4j.models.autoencoder.Autoencoder;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.embedding.FeatureMap;
import org.cog4j.models.opple.Opple;
import org.cog4j.models.readout.Readout;
import org.cog4j.models.slots.SlotModel;
import org.cog4j.models.vision.FineTunedModel;
import org.cog4j.models.vision.Preprocessing;
import org.cog4j.models.vision.VisionModel;
import org.cog4j.stimuli.morphable.FaceModel;

/** A small, sound file and its reader, which may also need the files that are copied beside it. */
record Specimen(String name, Supplier<byte[]> content, List<Path> beside, Consumer<Path> reader) {
    static final Path CORE = Path.of("../core/src/test/resources/org/cog4j/core");
    static final Path MODELS = Path.of("../models/src/test/resources");
    private static final Path FACES = Path.of("../stimuli/src/test/resources/org/cog4j/stimuli/morphable");
    private static final String SCENES = "scene,shape,row,column\n1,A,1,1\n1,B,1,2\n1,C,2,2\n2,C,3,1\n2,A,1,1\n";

    static List<Specimen> all() {
        return Stream.of(texts(), frames(), arrays(), images(), models(), faceKit())
                .flatMap(group -> group)
                .toList();
    }

    private static Stream<Specimen> texts() {
        return Stream.of(
                text(
                        "patterns.csv",
                        "image,run,v1,v2\ncat,1,0.5,1.25\n\"a, b\",1,0.75,-2e3\ncup,2,1,NA\n",
                        Patterns::read),
                text("patterns.txt", "# title\n0.5 1.25 3\n0.75 -2 1\n", Patterns::read),
                text("rdm.csv", ";cat;dog;cup\ncat;0;0,2;0,9\ndog;0,2;0;0,8\ncup;0,9;0,8;0\n", Rdms::read),
                text("design.tsv", "image\trun\ncat\t1\ndog\t2\n", file -> DesignTable.read(file, List.of("run"))),
                text("long.csv", "participant,stimulus,response,truth\na,s,yes,1\na,t,no,0\nb,s,no,1\n", Trials::read),
                text("wide.csv", "stimulus,p1,p2,p3\ns,1,0,1\nt,0,0,1\nu,1,,1\n", Trials::read),
                text(
                        "trials.json",
                        "[{\"participant\":1,\"stimulus\":\"s\",\"response\":true,\"keys\":[1,{\"a\":2}]},\n"
                                + "{\"participant\":1,\"stimulus\":\"t\",\"response\":false}]",
                        Trials::read),
                text("predictions.csv", "stimulus,probability\ns,0.25\nt,0.5\n", Predictions::read),
                text("ids.txt", "0 1 2\n1 3 2\n0 3 1\n4 1 0\n", Triplets::read),
                text("odd.csv", "first,second,third,odd\ncat,dog,cup,cup\ncar,dog,cup,dog\n", Triplets::read),
                text("objects.txt", "cat\n\"big dog\"\ncup\n", ObjectList::read),
                text("ratings.csv", "dimension,rating\n0,visual\n1,semantic\n", DimensionRatings::read),
                text("scenes.csv", SCENES, ShapeScenes::read),
                text("cells.csv", "r1c1,r1c2,r2c1\nA,B,\n.,A,C\n", ShapeScenes::read),
                text(
                        "tests.csv",
                        "trial,item,shape,row,column\nt,target,A,1,1\nt,target,B,1,2\nt,foil,A,1,1\nt,foil,C,1,2\n",
                        file -> TestTrials.read(
                                file, ShapeScenes.read(write(file.resolveSibling("s.csv"), SCENES.getBytes(UTF_8))))));
    }

    private static Stream<Specimen> frames() {
        String table = """
                file,sequence,frame,right,forward,turn,fieldOfView
                colour420.jpg,walk,1,,,,70
                colour422.jpg,walk,2,0.03,0.12,-1.5,70
                colour444.jpg,walk,3,-0.08,0.05,2,
                """;
        List<Path> images = Stream.of("colour420.jpg", "colour422.jpg", "colour444.jpg")
                .map(CORE.resolve("image/exact")::resolve)
                .toList();
        return Stream.of(new Specimen("frames.csv", () -> table.getBytes(UTF_8), images, Clips::read));
    }

    private static Stream<Specimen> arrays() {
        Path data = CORE.resolve("data");
        return Stream.of(
                        files(
                                data,
                                Rdms::read,
                                "squares.npy",
                                "sparse_5.mat",
                                "cog4j_rdms.mat",
                                "structs.mat",
                                "toolbox_73.mat"),
                        files(data, Rdms::read, "cog4j_rdms.h5", "scans.h5", "cosmo_rdm_73.mat"),
                        files(data, Patterns::read, "fortran_maps.npy", "labelled.npz", "chunked.h5"),
                        files(
                                data,
                                file -> Patterns.read(file, ReadOptions.DEFAULT.withLabel("index")),
                                "dataset.h5",
                                "cosmo_73.mat"),
                        files(
                                CORE.resolve("volume"),
                                Volume::read,
                                "qform.nii",
                                "scaled.nii",
                                "i2.nii.gz",
                                "fortran.npy"),
                        files(FACES, FaceModel::read, "basel2017.h5"))
                .flatMap(group -> group);
    }

    private static Stream<Specimen> images() {
        return files(
                CORE.resolve("image/exact"),
                Image::read,
                "orientation6.jpg",
                "progressive.jpg",
                "ycck.jpg",
                "orientation8.png",
                "palette-clear.png",
                "bands3-bits16-clear.png");
    }

    private static Stream<Specimen> models() {
        return Stream.of(
                        files(CORE, Safetensors::read, "safetensors/types.safetensors"),
                        files(MODELS, Readout::read, "org/cog4j/models/readout/version-1.safetensors"),
                        files(MODELS, FeatureMap::read, "org/cog4j/models/embedding/kernel-map.safetensors"),
                        files(MODELS, Eig::read, "org/cog4j/models/eig/version-1.safetensors"),
                        files(MODELS, Opple::read, "org/cog4j/models/opple/version-1.safetensors"),
                        files(MODELS, SlotModel::read, "org/cog4j/models/slots/version-1.safetensors"),
                        files(MODELS, Autoencoder::read, "autoencoder/version-1.safetensors"),
                        files(MODELS, FineTunedModel::read, "resnets/tuned-v1.safetensors"),
                        files(
                                Path.of("../integrations/onnx/src/test/resources"),
                                file -> VisionModel.read(file, Preprocessing.UNIT),
                                "tower.onnx"),
                        network("timm-vit", "config.json", "model.safetensors"),
                        network("timm-vgg", "config.json", "model.safetensors"),
                        network("transformers-dinov2", "config.json", "preprocessor_config.json", "model.safetensors"))
                .flatMap(group -> group);
    }

    /** The built-in head as an OBJ mesh, with one mode, the eyes' materials and its landmarks. */
    private static Stream<Specimen> faceKit() {
        FaceModel head = FaceModel.builtIn();
        int[] corners = head.triangles();
        StringBuilder polygons =
                new StringBuilder("usemtl M_ScleraLeft\nf 1 1 1\nusemtl M_ScleraRight\nf 1 1 1\nusemtl M_Face\n");
        for (int i = 0; i < corners.length; i += 3) {
            polygons.append("f " + (corners[i] + 1) + " " + (corners[i + 1] + 1) + " " + (corners[i + 2] + 1) + "\n");
        }
        int[] points = IntStream.range(0, 68).map(head.landmarks()::point).toArray();
        Map<String, String> kit = new TreeMap<>(Map.of(
                "generic_neutral_mesh.obj", vertices(head.positions(head.meanFace())) + polygons,
                "identity000.obj", vertices(head.positions(head.sample(Seed.of(1)))),
                "vertex_indices.json", "{\"idx_to_landmark_verts\": " + Arrays.toString(points) + "}"));
        return kit.keySet().stream()
                .map(name -> text(name, kit.get(name), file -> {
                    kit.forEach((other, text) -> {
                        if (!Files.exists(file.resolveSibling(other))) {
                            write(file.resolveSibling(other), text.getBytes(UTF_8));
                        }
                    });
                    FaceModel.read(file.getParent());
                }));
    }

    private static String vertices(float[] positions) {
        return IntStream.range(0, positions.length)
                .mapToObj(i -> (i % 3 == 0 ? "v " : "") + positions[i] + (i % 3 == 2 ? "\n" : " "))
                .collect(Collectors.joining());
    }

    private static Specimen text(String name, String text, Consumer<Path> reader) {
        return new Specimen(name, () -> text.getBytes(UTF_8), List.of(), reader);
    }

    private static Stream<Specimen> files(Path folder, Consumer<Path> reader, String... names) {
        return Stream.of(names).map(name -> new Specimen(name, () -> read(folder.resolve(name)), List.of(), reader));
    }

    private static Stream<Specimen> network(String network, String... names) {
        Path folder = MODELS.resolve("networks").resolve(network);
        List<Path> all = Stream.of(names).map(folder::resolve).toList();
        return all.stream()
                .map(own -> new Specimen(
                        network + "/" + own.getFileName(),
                        () -> read(own),
                        all,
                        file -> VisionModel.read(file.getParent())));
    }

    /** Writes the sound file and its neighbours, and returns its path. */
    Path placeIn(Path folder) {
        beside.forEach(file -> write(folder.resolve(file.getFileName()), read(file)));
        return write(folder.resolve(Path.of(name).getFileName()), content.get());
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path write(Path file, byte[] bytes) {
        try {
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
