package org.cog4j.examples.study.objects;

import java.io.BufferedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.cog4j.core.format.CsvTable;
import org.cog4j.core.format.Npy;
import org.cog4j.core.io.AtomicFile;
import org.cog4j.core.layout.Layout;
import org.cog4j.core.layout.Segmentation;
import org.cog4j.examples.study.StudyRun;

/** Saves the truth and the answers for each test scene, from which a reader can work out every figure again. */
final class Predictions {
    private Predictions() {}

    static void write(Findings findings, StudyRun run) {
        writeMasks(run.file("predictions/masks.npz"), findings.tests(), findings.contenders());
        writeMasks(
                run.file("predictions/plain-masks.npz"),
                findings.plain().tests(),
                findings.plain().all());
        Map<String, Supplier<byte[]>> depths = new LinkedHashMap<>();
        depths.put("truth", () -> depths(findings.tests().truth()));
        depths.put("opple", () -> depths(findings.opple().layouts()));
        writeArrays(run.file("predictions/depth.npz"), depths);
        CsvTable.write(
                run.file("predictions/locations.csv"),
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
        Map<String, Supplier<byte[]>> arrays = new LinkedHashMap<>();
        arrays.put("truth", () -> masks(tests.trueMasks()));
        contenders.forEach(contender -> arrays.put(contender.key(), () -> masks(contender.masks())));
        writeArrays(file, arrays);
    }

    private static byte[] masks(List<Segmentation> masks) {
        int[] all = masks.stream()
                .flatMapToInt(each -> IntStream.of(each.toArray()))
                .toArray();
        return Npy.of(all, masks.size(), masks.get(0).height(), masks.get(0).width());
    }

    private static byte[] depths(List<Layout> layouts) {
        int side = layouts.get(0).depth().width();
        float[] all = new float[layouts.size() * side * side];
        for (int i = 0; i < layouts.size(); i++) {
            System.arraycopy(layouts.get(i).depth().toArray(), 0, all, i * side * side, side * side);
        }
        return Npy.of(all, layouts.size(), side, side);
    }

    private static void writeArrays(Path file, Map<String, Supplier<byte[]>> arrays) {
        AtomicFile.write(file, temporary -> {
            try (ZipOutputStream zip =
                    new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(temporary)))) {
                for (Map.Entry<String, Supplier<byte[]>> array : arrays.entrySet()) {
                    zip.putNextEntry(new ZipEntry(array.getKey() + ".npy"));
                    zip.write(array.getValue().get());
                }
            }
        });
    }
}
