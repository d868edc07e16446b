package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.models.eig.Eig;
import org.cog4j.report.Figure;
import org.cog4j.report.ImageGrid;
import org.cog4j.report.Numbers;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Look;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;

/** The report's pictures. They are the first of each set, never a choice. */
record Exhibits(Eig eig, Photographer photographer) {
    private static final int SHOWN = 7;
    private static final View TURNED = new View(35, 0, -30, 25);

    Figure stages(FaceSet faces, Recovery onClutter) {
        Images images = faces.onClutter().images();
        List<Portrait> seen = onClutter.inferred();
        List<List<Image>> rows = new ArrayList<>();
        rows.add(row(SHOWN, images::get));
        rows.add(row(
                SHOWN,
                i -> eig.segmenter()
                        .orElseThrow()
                        .attend(images.get(i), photographer.imageSize())
                        .orElse(images.get(i))));
        rows.add(row(SHOWN, i -> photographer.image(seen.get(i))));
        rows.add(row(SHOWN, i -> sculpture(seen.get(i))));
        rows.add(row(SHOWN, i -> sculpture(faces.get(i))));
        return ImageGrid.of(rows)
                .withRowCaptions(List.of("Input", "Stage 1", "Redrawn", "Inferred shape", "True shape"));
    }

    Figure pairs(Pairs pairs) {
        int[] shown = IntStream.concat(firstOf(pairs, 1), firstOf(pairs, 0)).toArray();
        return ImageGrid.of(List.of(
                        row(shown.length, i -> pairs.study().get(shown[i])),
                        row(shown.length, i -> pairs.test().get(shown[i]))))
                .withRowCaptions(List.of("Study", "Test"))
                .withColumnCaptions(IntStream.of(shown)
                        .mapToObj(pair -> pairs.same()[pair] == 1 ? "Same" : "Different")
                        .toList())
                .withSize(96);
    }

    /** Shows one person at every level. */
    Figure reliefs(FaceSet masks) {
        IntFunction<Portrait> level =
                i -> masks.get(2 * i + 1).withFace(masks.get(0).face());
        return ImageGrid.row(row(FaceDesign.LEVELS, i -> photographer.image(level.apply(i))))
                .withCaptions(IntStream.range(0, FaceDesign.LEVELS)
                        .mapToObj(i -> Numbers.fixed(level.apply(i).relief(), 2))
                        .toList());
    }

    private Image sculpture(Portrait portrait) {
        return photographer.image(portrait.withView(TURNED).withLook(Look.SCULPTURE));
    }

    private static IntStream firstOf(Pairs pairs, int same) {
        return IntStream.range(0, pairs.same().length)
                .filter(pair -> pairs.same()[pair] == same)
                .limit(3);
    }

    private static List<Image> row(int count, IntFunction<Image> image) {
        return IntStream.range(0, count).mapToObj(image).toList();
    }
}
