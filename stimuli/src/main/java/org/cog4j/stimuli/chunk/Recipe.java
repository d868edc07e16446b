package org.cog4j.stimuli.chunk;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.cog4j.core.scene.Arrangement;

/** What makes a design. {@code scenes} gives one balanced round of them. */
record Recipe(
        Grid grid,
        List<Arrangement> inventory,
        Function<UniformRandomProvider, List<Arrangement>> scenes,
        Consumer<TestBuilder> tests,
        int blocks) {}
