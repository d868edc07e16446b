package org.cog4j.benchmarks;

import static org.cog4j.benchmarks.Contestant.VECTOR;
import static org.cog4j.benchmarks.Contestant.java;
import static org.cog4j.benchmarks.Contestant.python;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cog4j.metrics.rsa.RdmComparator;

/** Runs the named groups of races, or all, and prints their results as Markdown. */
public final class Benchmarks {
    private static final List<String> GROUPS = List.of(
            "features",
            "rendering",
            "training",
            "fine-tuning",
            "export",
            "networks",
            "autoencoder",
            "faces",
            "objects",
            "memory",
            "command",
            "images",
            "files",
            "writing",
            "readouts",
            "rdm",
            "estimators",
            "searchlight",
            "dimensions",
            "mds",
            "behaviour",
            "triplet-epochs",
            "triplet-schedule",
            "triplet-similarity",
            "triplet-memory",
            "chunks",
            "scores",
            "comparators",
            "bootstrap");
    private static final List<String> FAST = List.of(VECTOR);
    private static final String PLAIN = "cog4j without the vector module";

    private final Inputs inputs = new Inputs(Contestant.ROOT.resolve("benchmarks/target/inputs"));

    private Benchmarks() {}

    public static void main(String[] args) throws IOException {
        int rounds = 3;
        List<String> groups = new ArrayList<>(List.of(args));
        if (groups.size() > 1 && groups.get(0).equals("--rounds")) {
            rounds = Integer.parseInt(groups.get(1));
            groups.subList(0, 2).clear();
        }
        if (!GROUPS.containsAll(groups)) {
            System.err.println("Usage: benchmarks/run [--rounds N] [GROUP...], with groups from " + GROUPS);
            System.exit(2);
        }
        System.out.printf(
                "Java %s, %d cores%n%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
        for (String group : groups.isEmpty() ? GROUPS : groups) {
            System.out.println(new Benchmarks().race(group).run(rounds));
        }
    }

    private Race race(String group) throws IOException {
        return switch (group) {
            case "features" -> features();
            case "networks" -> NetworkJobs.race(inputs);
            case "rendering" -> RenderingJobs.race();
            case "training" -> training();
            case "autoencoder" -> autoencoder();
            case "fine-tuning" -> fineTuning();
            case "faces" -> FaceJobs.race();
            case "objects" -> ObjectJobs.race();
            case "export" -> export();
            case "memory" -> memory();
            case "command" -> command();
            case "images" -> images();
            case "files" -> FileJobs.race("read", inputs);
            case "writing" -> FileJobs.race("write", inputs);
            case "behaviour" -> BehaviourJobs.race(inputs.folder());
            case "triplet-epochs", "triplet-schedule", "triplet-similarity", "triplet-memory" ->
                TripletJobs.race(group.substring("triplet-".length()), inputs.folder());
            case "chunks" -> ChunkJobs.race();
            case "rdm" -> rdm();
            case "estimators" -> EstimatorJobs.estimators(inputs);
            case "searchlight" -> EstimatorJobs.searchlight(inputs);
            case "dimensions" -> DimensionJobs.race();
            case "mds" -> mds();
            case "readouts" -> ReadoutJobs.race(inputs);
            case "comparators" -> InferenceJobs.comparators(inputs);
            case "bootstrap" -> InferenceJobs.bootstrap(inputs);
            default -> scores();
        };
    }

    private Race features() throws IOException {
        Path small = inputs.images(192, 175, 175, "jpg");
        Path large = inputs.images(192, 640, 480, "jpg");
        return new Race(
                "Image files to ResNet-18 features, per image",
                List.of("JPEG, 175 × 175", "JPEG, 640 × 480"),
                List.of(
                        java("cog4j", FAST, Jobs.class, "features", small, large),
                        python("PyTorch", "torch_features", small, large),
                        python("ONNX Runtime", "onnx_features", small, large),
                        java(PLAIN, List.of(), Jobs.class, "features", small, large)));
    }

    private Race training() {
        return new Race(
                "A training step",
                List.of("Six convolutions, batch 32"),
                List.of(
                        java("cog4j", FAST, TrainingStep.class, 250),
                        python("PyTorch", "torch_training"),
                        java(PLAIN, List.of(), TrainingStep.class, 80),
                        java("cog4j on `nd4j`", List.of("-Dcog4j.backend=nd4j"), TrainingStep.class, 16),
                        java("Deeplearning4j", List.of(), Dl4jTrainingStep.class)));
    }

    private Race autoencoder() {
        return new Race(
                "An autoencoder's training step",
                List.of("Variational, 64 × 64, batch 32", "Adversarial, 64 × 64, batch 32"),
                List.of(
                        java("cog4j", FAST, AutoencoderStep.class, 64, 600),
                        python("PyTorch", "torch_autoencoder", 64),
                        java(PLAIN, List.of(), AutoencoderStep.class, 64, 100)));
    }

    private Race fineTuning() {
        return new Race(
                "A step of fine-tuning ResNet-18, batch 32, 128 × 128",
                List.of("`layer2` and `layer3`", "The whole network"),
                List.of(java("cog4j", FAST, TowerJobs.class, "fine-tuning"), python("PyTorch", "torch_fine_tuning")));
    }

    private Race export() {
        Path folder = inputs.folder().resolve("towers");
        Object[] command = {Contestant.ROOT.resolve("cog4j"), "stimuli", "towers", "--count", 1000, "--out", folder};
        return new Race(
                "Exporting towers",
                List.of("1,000 towers, 224 × 224"),
                List.of(
                        java("cog4j", FAST, TowerJobs.class, "export", folder),
                        java("The command, from start to exit", List.of(), WholeCommand.class, command)));
    }

    private Race memory() throws IOException {
        Path few = inputs.images(1_000, 175, 175, "jpg");
        Path many = inputs.images(10_000, 175, 175, "jpg");
        return new Race(
                "ResNet-18 features in a 512 MB heap, per image",
                List.of("1,000 images", "10,000 images"),
                List.of(java("cog4j", List.of(VECTOR, "-Xmx512m"), Jobs.class, "features-once", few, many)));
    }

    private Race command() throws IOException {
        Path images = inputs.images(92, 175, 175, "jpg");
        Path rdms = inputs.patterns(16, 92 * 91 / 2, "npy");
        Object[] compare = {
            Contestant.ROOT.resolve("cog4j"),
            "compare",
            "--images",
            images,
            "--model",
            Jobs.MODEL,
            "--data",
            rdms,
            "--backend",
            "cpu",
            "--out",
            inputs.folder().resolve("report")
        };
        return new Race(
                "The command, from start to exit",
                List.of("`compare`: 92 images, 7 layers, 16 subjects"),
                List.of(java("cog4j", List.of(), WholeCommand.class, compare)));
    }

    private Race images() throws IOException {
        return against(
                "Pillow",
                "decode",
                "An image file to 224 × 224 normalised floats, on one core",
                List.of("JPEG, 175 × 175", "JPEG, 640 × 480", "JPEG, 4000 × 3000", "PNG, 640 × 480"),
                inputs.images(20, 175, 175, "jpg"),
                inputs.images(20, 640, 480, "jpg"),
                inputs.images(2, 4000, 3000, "jpg"),
                inputs.images(20, 640, 480, "png"));
    }

    private Race rdm() {
        return against(
                "NumPy",
                "rdm",
                "A correlation RDM",
                List.of("92 × 200,704", "1,854 × 4,096"),
                inputs.patterns(92, 200_704, "npy"),
                inputs.patterns(1_854, 4_096, "npy"));
    }

    private Race mds() {
        return against(
                "scikit-learn",
                "mds",
                "Metric MDS of a correlation RDM",
                List.of("92 conditions", "1,000 conditions"),
                inputs.patterns(92, 20, "npy"),
                inputs.patterns(1_000, 20, "npy"));
    }

    private Race scores() {
        return against(
                "rsatoolbox",
                "scores",
                "Scores and ceiling of 8 models, 16 subjects and 92 conditions",
                Jobs.COMPARATORS.stream().map(RdmComparator::id).toList(),
                inputs.patterns(24, 92 * 91 / 2, "npy"));
    }

    /** A race whose job has the same name and arguments on both sides. */
    private static Race against(String peer, String job, String title, List<String> rows, Path... files) {
        List<Object> arguments = new ArrayList<>(List.of(job));
        arguments.addAll(List.of(files));
        return new Race(
                title,
                rows,
                List.of(java("cog4j", FAST, Jobs.class, arguments.toArray()), python(peer, arguments.toArray())));
    }
}
