package org.cog4j.metrics.layout;

import java.util.List;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.core.work.Parallel;

/** How well the masks of many pictures agree with the truth. A mean over nothing is NaN. */
public record MaskScore(List<Overlap> pictures) {
    public MaskScore {
        pictures = List.copyOf(pictures);
    }

    /** Compares the segmentations position by position. */
    public static MaskScore of(List<Segmentation> truth, List<Segmentation> predicted) {
        if (truth.size() != predicted.size()) {
            throw new InvalidInputException(
                    "there is truth for " + truth.size() + " pictures, but predictions for " + predicted.size());
        }
        return new MaskScore(Parallel.map(truth.size(), i -> Overlap.of(truth.get(i), predicted.get(i))));
    }

    /** Returns the mean {@linkplain Overlap#foregroundRand ARI-FG} of the pictures that show two objects or more. */
    public double foregroundRand() {
        return pictures.stream()
                .flatMapToDouble(picture -> picture.foregroundRand().stream())
                .average()
                .orElse(Double.NaN);
    }

    /** Returns the mean {@linkplain Overlap#matches matched} intersection over union of all visible objects. */
    public double iou() {
        return pictures.stream()
                .flatMap(picture -> picture.matches().stream())
                .mapToDouble(Overlap.Match::iou)
                .average()
                .orElse(Double.NaN);
    }
}
