package org.cog4j.core.triplet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.random.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TripletsTest {
    private static final Labels PETS = Labels.of("cat", "dog", "eel", "fox");

    static List<String> spelled(Triplets trials) {
        Labels names = trials.objects();
        return IntStream.range(0, trials.size())
                .mapToObj(t ->
                        names.get(trials.first(t)) + " " + names.get(trials.second(t)) + " " + names.get(trials.odd(t)))
                .toList();
    }

    private static List<Long> triples(Triplets trials) {
        return IntStream.range(0, trials.size())
                .mapToObj(trials::triple)
                .distinct()
                .toList();
    }

    @Test
    void badTrialsAreNamed() {
        assertThatThrownBy(() -> Triplets.of(PETS, new int[][] {{0, 1, 2}, {0, 1, 4}}))
                .hasMessageContaining("trial 2 has the id 4");
        assertThatThrownBy(() -> Triplets.of(PETS, new int[][] {{1, 0, 1}}))
                .hasMessageContaining("trial 1 has an object twice");
    }

    @Test
    void aSplitKeepsEachTripleOnOneSide() {
        Triplets all = Triplets.generate(Labels.positional(1002), 3000, (trial, ids) -> {
            for (int i = 0; i < 3; i++) {
                ids[i] = trial / 3 + (trial + i) % 3;
            }
        });
        Triplets.Split split = all.split(0.1, Seed.of(1));
        assertThat(split.validation().size()).isBetween(220, 380);
        assertThat(split.training().size() + split.validation().size()).isEqualTo(3000);
        assertThat(triples(split.training())).doesNotContainAnyElementsOf(triples(split.validation()));
        assertThat(spelled(all.without(split.validation()))).isEqualTo(spelled(split.training()));
        assertThat(all.split(1e-9, Seed.of(1)).validation().size()).isEqualTo(3);
    }

    @Test
    void objectsAreMatchedByLabel() {
        Triplets some = Triplets.of(PETS, new int[][] {{0, 1, 2}, {3, 1, 0}}).withParticipants(List.of("a", "b"));
        Triplets others = Triplets.of(Labels.of("gnu", "eel", "dog", "cat"), new int[][] {{1, 2, 3}, {0, 1, 2}});
        assertThat(spelled(some.without(others))).containsExactly("fox dog cat");
        assertThat(some.without(others).participants()).containsExactly("b");
        assertThat(spelled(Triplets.concat(List.of(some, others))))
                .containsExactly("cat dog eel", "fox dog cat", "eel dog cat", "gnu eel dog");
        assertThatThrownBy(() -> some.alignTo(others.objects())).hasMessageContaining("fox");
    }

    @Test
    void anEmbeddingKeepsItsLabelsAndUncertainty(@TempDir Path folder) {
        double[][] values = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
        Embedding embedding = Embedding.of(PETS, values)
                .withUncertainty(Patterns.of(Labels.of("fox", "eel", "dog", "cat"), values))
                .selectDimensions(1);
        assertThat(embedding.uncertainty().orElseThrow().row(0)).containsExactly(8);
        embedding.write(folder.resolve("e.csv"));
        Embedding read = Embedding.read(folder.resolve("e.csv"));
        assertThat(read.objects()).isEqualTo(PETS);
        assertThat(read.dimension(0)).containsExactly(2, 4, 6, 8);
        values[2][1] = Double.NaN;
        assertThatThrownBy(() -> Embedding.of(PETS, values)).hasMessageContaining("'eel'");
    }
}
