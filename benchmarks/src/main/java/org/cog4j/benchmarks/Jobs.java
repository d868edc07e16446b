package org.cog4j.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;
import org.cog4j.core.image.Images;
import org.cog4j.metrics.mds.Mds;
import org.cog4j.metrics.rsa.Evaluator;
import org.cog4j.metrics.rsa.RdmComparator;
import org.cog4j.metrics.rsa.RdmEstimator;
import org.cog4j.models.vision.VisionModel;

/** cog4j's side of the jobs on files. The first argument names the job, and each further one is an input to time it on. */
public final class Jobs {
    static final String MODEL = "timm/resnet18.a1_in1k";
    static final List<RdmComparator> COMPARATORS =
            List.of(RdmComparator.CORR, RdmComparator.RHO_A, RdmComparator.TAU_A);

    private Jobs() {}

    public static void main(String[] args) {
        List<Path> inputs = Stream.of(args).skip(1).map(Path::of).toList();
        switch (args[0]) {
            case "features" -> features(inputs);
            case "features-once" -> featuresOnce(inputs);
            case "decode" -> each(inputs, Jobs::decode);
            case "rdm" -> each(inputs, Jobs::rdm);
            case "mds" -> each(inputs, Jobs::mds);
            case "scores" -> scores(inputs.get(0));
            default -> throw new IllegalArgumentException("no job " + args[0]);
        }
    }

    private static void features(List<Path> folders) {
        VisionModel model = VisionModel.pretrained(MODEL);
        each(folders, folder -> Stopwatch.median(5, () -> model.features(Images.read(folder))) / count(folder));
    }

    /** Times a single pass over each folder, after one over the first. */
    private static void featuresOnce(List<Path> folders) {
        VisionModel model = VisionModel.pretrained(MODEL);
        model.features(Images.read(folders.get(0)));
        each(folders, folder -> Stopwatch.once(() -> model.features(Images.read(folder))) / count(folder));
    }

    private static double decode(Path folder) {
        Images images = Images.read(folder);
        float[] pixels = new float[224 * 224 * 3];
        float[] halves = {0.5f, 0.5f, 0.5f};
        Runnable job = () -> {
            for (int i = 0; i < images.size(); i++) {
                images.get(i).resize(224, 224).copyTo(pixels, 0, halves, halves);
            }
        };
        return Stopwatch.median(1, job) / images.size();
    }

    private static double rdm(Path file) {
        Patterns patterns = Patterns.read(file);
        return Stopwatch.median(2, () -> RdmEstimator.correlation().estimate(patterns));
    }

    private static double mds(Path file) {
        Rdm rdm = RdmEstimator.correlation().estimate(Patterns.read(file));
        return Stopwatch.median(1, () -> Mds.of(rdm));
    }

    /** Scores 8 of the file's RDMs against the 16 others. */
    private static void scores(Path file) {
        Rdms all = Rdms.read(file);
        Rdms data = Rdms.of(all.asList().subList(8, all.size()));
        each(
                COMPARATORS,
                comparator -> Stopwatch.median(
                        1, () -> Evaluator.of(comparator).evaluate(all.asList().subList(0, 8), data)));
    }

    private static int count(Path folder) {
        return Images.read(folder).size();
    }

    private static <T> void each(List<T> inputs, ToDoubleFunction<T> time) {
        Stopwatch.print(inputs.stream().mapToDouble(time).toArray());
    }
}
