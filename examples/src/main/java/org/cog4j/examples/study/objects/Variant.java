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
 * @param error that of the predicted frames
 */
record Variant(String name, Opple model, boolean collapsed, List<Layout> layouts, LayoutScore score, double error) {
    /** Trains a variant. A collapse is a finding here, not a failure. */
    static Variant of(String name, Supplier<Opple> training, TestSet tests) {
        try {
            return scored(name, training.get(), false, tests);
        } catch (CollapseException e) {
            return scored(name, e.model(), true, tests);
        }
    }

    private static Variant scored(String name, Opple model, boolean collapsed, TestSet tests) {
        List<Layout> layouts = tests.show(model::infer);
        return new Variant(
                name, model, collapsed, layouts, LayoutScore.of(tests.truth(), layouts), tests.error(model::predict));
    }
}
