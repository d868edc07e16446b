package org.cog4j.examples.study.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cog4j.core.layout.Layout;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.metrics.layout.MaskScore;

/**
 * All that one run measured.
 *
 * @param seconds OPPLE's training time
 * @param scaffolded OPPLE after its first stage
 * @param brief variants with a short second stage
 */
record Findings(
        Variant opple,
        double seconds,
        Rivals rivals,
        Rivals plain,
        Variant scaffolded,
        List<Variant> brief,
        Variant unaided,
        Variant small) {
    TestSet tests() {
        return rivals.tests();
    }

    /** Returns OPPLE and then its rivals. */
    List<Contender> contenders() {
        List<Contender> all = new ArrayList<>(rivals.all());
        all.add(
                0,
                new Contender(
                        "OPPLE",
                        opple.layouts().stream().map(Layout::masks).toList(),
                        opple.score().masks(),
                        seconds));
        return all;
    }

    double margin() {
        return opple.score().masks().foregroundRand() - rivals.best().score().foregroundRand();
    }

    Map<String, Double> figures() {
        LayoutScore score = opple.score();
        Map<String, Double> figures = new LinkedHashMap<>();
        put(figures, "", score.masks());
        figures.put("depth_r", score.depth().r());
        figures.put("bearing_r", score.bearing().r());
        figures.put("distance_r", score.distance().r());
        figures.put("ari_fg_margin", margin());
        figures.put("depth_error", score.depth().error());
        figures.put("bearing_error", score.bearing().error());
        figures.put("distance_error", score.distance().error());
        figures.put("share_found", score.shareFound());
        rivals.all().forEach(rival -> put(figures, rival.key() + "_", rival.score()));
        plain.all().forEach(rival -> put(figures, "plain_" + rival.key() + "_", rival.score()));
        figures.values().removeIf(value -> value.isNaN());
        return figures;
    }

    private static void put(Map<String, Double> figures, String prefix, MaskScore score) {
        figures.put(prefix + "ari_fg", score.foregroundRand());
        figures.put(prefix + "iou", score.iou());
    }
}
