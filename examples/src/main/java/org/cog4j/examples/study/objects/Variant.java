package org.cog4j.examples.study.objects;

import java.util.List;
import java.util.function.Supplier;
import org.cog4j.core.layout.Layout;
import org.cog4j.metrics.layout.LayoutScore;
import org.cog4j.models.opple.CollapseException;
import org.cog4j.models.opple.Opple;

/**
 * One form of OPPLE, scored.
 *
 * @param key its name in figures and files
 * @param error that of the predicted frames
 */
record Variant(
        String key,
        String name,
        Opple model,
        boolean collapsed,
        List<Layout> layouts,
        LayoutScore score,
        double error) {
    /** Trains a variant. A collapse is a finding here, not a failure. */
    static Variant of(String key, String name, Supplier<Opple> training, TestSet tests) {
        try {
            return scored(key, name, training.get(), false, tests);
        } catch (CollapseException e) {
            return scored(key, name, e.model(), true, tests);
        }
    }

    private static Variant scored(String key, String name, Opple model, boolean collapsed, TestSet tests) {
        List<Layout> layouts = tests.show(model::infer);
        return new Variant(
                key,
                name,
                model,
                collapsed,
                layouts,
                LayoutScore.of(tests.truth(), layouts),
                tests.error(model::predict));
    }
}
