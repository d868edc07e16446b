package org.cog4j.stimuli.chunk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.cog4j.core.scene.Arrangement;

/** The inventories, scenes and tests of each {@link PublishedDesign}. */
final class PublishedRecipes {
    private static final Grid SMALL = new Grid(3, 3);
    private static final Grid LARGE = new Grid(5, 5);
    private static final List<Arrangement> HORIZONTAL = sketches("A B", "C D");
    private static final List<Arrangement> VERTICAL = sketches("E / F", "G / H");
    private static final List<Arrangement> DIAGONAL = sketches("I . / . J", ". K / L .");
    private static final List<Arrangement> PAIRS = join(HORIZONTAL, VERTICAL, DIAGONAL);
    private static final List<Arrangement> BLOCKS = sketches("A B / C D", "E F / G H");
    private static final List<Arrangement> FREE_PAIRS = sketches("I J", "K / L");

    private PublishedRecipes() {}

    static Recipe of(PublishedDesign design) {
        return switch (design) {
            case BASE -> base();
            case FREQUENCY_BALANCED -> frequencyBalanced();
            case TRIPLETS -> triplets();
            case QUADRUPLES -> quadruples();
            case MATCHED -> matched();
            case LENGYEL_2019 -> lengyel();
        };
    }

    private static Recipe base() {
        List<Arrangement> scenes = crossing(List.of(HORIZONTAL, VERTICAL, DIAGONAL)).stream()
                .flatMap(chunks -> SMALL.layouts(chunks).stream())
                .toList();
        return new Recipe(SMALL, PAIRS, random -> scenes, tests -> tests.againstMixtures("Base pair", PAIRS), 1);
    }

    private static Recipe frequencyBalanced() {
        Arrangement cross = Arrangement.parse("B E");
        Predicate<Arrangement> crossed =
                scene -> scene.only(cross.shapes()::contains).at(0, 0).equals(cross);
        // Each pool gives 12 scenes.
        List<List<Arrangement>> pools = new ArrayList<>();
        for (Arrangement diagonal : DIAGONAL) {
            List<Arrangement> frequent = SMALL.layouts(List.of(HORIZONTAL.get(0), VERTICAL.get(0), diagonal));
            pools.add(SMALL.layouts(List.of(HORIZONTAL.get(1), VERTICAL.get(0), diagonal)));
            pools.add(SMALL.layouts(List.of(HORIZONTAL.get(0), VERTICAL.get(1), diagonal)));
            pools.add(frequent.stream().filter(crossed).toList());
            pools.addAll(Collections.nCopies(
                    3, frequent.stream().filter(crossed.negate()).toList()));
        }
        return new Recipe(
                SMALL,
                PAIRS,
                random ->
                        pools.stream().flatMap(pool -> evenly(pool, 12, random)).toList(),
                tests -> {
                    tests.add("Rare pair", HORIZONTAL.get(1), cross);
                    tests.crossing("Frequent shape", sketches("A", "B", "E", "F"), sketches("C", "D", "G", "H"));
                },
                1);
    }

    private static Recipe triplets() {
        List<Arrangement> triplets = sketches("A B / C .", "D E / . F", "G . / H I", ". J / K L");
        return new Recipe(
                LARGE,
                triplets,
                connected(subsets(triplets, 2), 20),
                tests -> {
                    tests.againstMixtures("Triplet", triplets);
                    tests.againstMixtures("Pair in triplet", TestBuilder.neighbours(triplets));
                },
                1);
    }

    private static Recipe quadruples() {
        return new Recipe(
                LARGE,
                join(BLOCKS, FREE_PAIRS),
                connected(crossing(List.of(BLOCKS, FREE_PAIRS)), 30),
                tests -> {
                    tests.againstMixtures("Quadruple", BLOCKS);
                    tests.againstMixtures("Free pair", FREE_PAIRS);
                    tests.againstMixtures("Pair in quadruple", TestBuilder.neighbours(BLOCKS));
                    tests.againstMixtures("Triplet in quadruple", join(lessOne(BLOCKS.get(0)), lessOne(BLOCKS.get(1))));
                },
                1);
    }

    private static Recipe matched() {
        List<Arrangement> real = lessOne(BLOCKS.get(0));
        List<Arrangement> apparent = lessOne(BLOCKS.get(1));
        List<Arrangement> whole = List.of(BLOCKS.get(1));
        List<List<Arrangement>> round =
                new ArrayList<>(crossing(List.of(real, sketches("E", "F", "G", "H"), FREE_PAIRS)));
        Collections.nCopies(8, crossing(List.of(whole, FREE_PAIRS))).forEach(round::addAll);
        List<List<String>> sources = sketches("A B C D", "E F G H", "I J K L").stream()
                .map(Arrangement::shapes)
                .toList();
        return new Recipe(
                LARGE,
                join(real, whole, FREE_PAIRS),
                connected(round, 3),
                tests -> {
                    tests.againstMixtures("True vs mixed", real, sources);
                    tests.againstMixtures("False vs mixed", apparent, sources);
                    IntStream.range(0, real.size())
                            .forEach(i -> tests.add("True vs false", real.get(i), apparent.get(i)));
                },
                1);
    }

    private static Recipe lengyel() {
        List<Arrangement> horizontal = sketches("A B", "C D", "E F");
        List<Arrangement> vertical = sketches("G / H", "I / J", "K / L");
        Map<Arrangement, Arrangement> distinct = new LinkedHashMap<>();
        subsets(join(horizontal, vertical), 3).stream()
                .flatMap(chunks -> SMALL.layouts(chunks).stream())
                .filter(scene -> scene.placements().stream().anyMatch(one -> one.row() == 2 && one.column() == 2))
                .forEach(scene -> distinct.putIfAbsent(scene.at(0, 0), scene));
        return new Recipe(
                SMALL,
                join(horizontal, vertical),
                random -> List.copyOf(distinct.values()),
                tests -> {
                    tests.crossing("Pair", horizontal, sketches("G J", "I L", "K H"));
                    tests.crossing("Pair", vertical, sketches("A / D", "C / F", "E / B"));
                },
                2);
    }

    private static Function<UniformRandomProvider, List<Arrangement>> connected(
            List<List<Arrangement>> sets, int times) {
        return random -> Collections.nCopies(times, sets).stream()
                .flatMap(List::stream)
                .map(chunks -> LARGE.layout(chunks, random))
                .toList();
    }

    /** Draws without replacement for as long as possible. */
    private static Stream<Arrangement> evenly(List<Arrangement> pool, int count, UniformRandomProvider random) {
        List<Arrangement> order = new ArrayList<>(pool);
        ListSampler.shuffle(random, order);
        return IntStream.range(0, count).mapToObj(i -> order.get(i % order.size()));
    }

    private static List<Arrangement> lessOne(Arrangement block) {
        return block.shapes().stream()
                .map(gone -> block.only(shape -> !shape.equals(gone)))
                .toList();
    }

    /** Lists every way to take one chunk of each kind. */
    private static List<List<Arrangement>> crossing(List<List<Arrangement>> kinds) {
        return kinds.isEmpty()
                ? List.of(List.of())
                : crossing(kinds.subList(1, kinds.size())).stream()
                        .flatMap(rest -> kinds.get(0).stream().map(first -> join(List.of(first), rest)))
                        .toList();
    }

    private static List<List<Arrangement>> subsets(List<Arrangement> chunks, int size) {
        return IntStream.range(0, 1 << chunks.size())
                .filter(bits -> Integer.bitCount(bits) == size)
                .mapToObj(bits -> IntStream.range(0, chunks.size())
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(chunks::get)
                        .toList())
                .toList();
    }

    private static List<Arrangement> sketches(String... sketches) {
        return Stream.of(sketches).map(Arrangement::parse).toList();
    }

    @SafeVarargs
    private static List<Arrangement> join(List<Arrangement>... lists) {
        List<Arrangement> all = new ArrayList<>();
        for (List<Arrangement> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }
}
