package org.cog4j.examples.study.objects;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cog4j.core.format.Npy;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.examples.study.StudyRun;

/** Saves the truth and the answers for each test scene, from which a reader can work out every figure again. */
final class Predictions {
    private Predictions() {}

    static void write(Findings findings, StudyRun run) {
        run.save("predictions/masks.npz", file -> writeMasks(file, findings.tests(), findings.contenders()));
        run.save(
                "predictions/plain-masks.npz",
                file -> writeMasks(
                        file, findings.plain().tests(), findings.plain().all()));
        Map<String, Npy> depths = new LinkedHashMap<>();
        depths.put("truth", depths(findings.tests().truth()));
        depths.put("opple", depths(findings.opple().layouts()));
        run.save("predictions/depth.npz", file -> Npy.writeArchive(file, depths));
        run.saveTable(
                "predictions/locations.csv",
                List.of("scene", "object", "slot", "iou", "trueBearing", "bearing", "trueDistance", "distance"),
                findings.opple().score().found().stream()
                        .map(found -> List.of(
                                found.picture(),
                                found.match().object(),
                                found.match().segment().orElseThrow(),
                                found.match().iou(),
                                found.truth().bearing(),
                                found.inferred().bearing(),
                                found.truth().distance(),
                                found.inferred().distance()))
                        .toList());
    }

    private static void writeMasks(Path file, TestSet tests, List<Contender> contenders) {
        Map<String, Npy> arrays = new LinkedHashMap<>();
        arrays.put("truth", masks(tests.trueMasks()));
        contenders.forEach(contender -> arrays.put(contender.key(), masks(contender.masks())));
        Npy.writeArchive(file, arrays);
    }

    private static Npy masks(List<Segmentation> masks) {
        int[] all = masks.stream()
                .flatMapToInt(each -> IntStream.of(each.toArray()))
                .toArray();
        return Npy.of(all, masks.size(), masks.get(0).height(), masks.get(0).width());
    }

    private static Npy depths(List<Layout> layouts) {
        int side = layouts.get(0).depth().width();
        float[] all = new float[layouts.size() * side * side];
        for (int i = 0; i < layouts.size(); i++) {
            System.arraycopy(layouts.get(i).depth().toArray(), 0, all, i * side * side, side * side);
        }
        return Npy.of(all, layouts.size(), side, side);
    }
}
