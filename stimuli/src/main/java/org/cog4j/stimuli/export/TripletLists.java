package org.cog4j.stimuli.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.random.Seed;

/**
 * Odd-one-out trials for new participants. Some triples are shown to everyone, and so give a noise ceiling. The others are
 * drawn for each participant, and show all objects about equally often. Nobody sees a triple twice. Trials and their three
 * places are in random order, and a list depends only on the seed and its participant's number. Immutable.
 */
public final class TripletLists {
    private static final int MOST_TRIALS = 100_000;

    /** Three objects from left to right, and whether everyone sees them. */
    public record Trial(String left, String middle, String right, boolean shared) {}

    private final Labels objects;
    private final int trials;
    private final int shared;
    private final Seed seed;

    private TripletLists(Labels objects, int trials, int shared, Seed seed) {
        this.objects = objects;
        this.trials = trials;
        this.shared = shared;
        this.seed = seed;
    }

    /**
     * Gives each participant so many trials, of which a tenth are shared.
     *
     * @throws InvalidInputException unless there are 1 to 100,000 trials, and as many different triples
     */
    public static TripletLists of(Labels objects, int trials, Seed seed) {
        double m = objects.size();
        int most = (int) Math.min(MOST_TRIALS, m * (m - 1) * (m - 2) / 6);
        if (m < 3) {
            throw new InvalidInputException("a trial needs 3 objects, but there are " + objects.size());
        }
        if (trials < 1 || trials > most) {
            throw new InvalidInputException(
                    "a list among " + objects.size() + " objects can have 1 to " + most + " trials, not " + trials);
        }
        return new TripletLists(objects, trials, trials / 10, seed);
    }

    /** As {@link #of}, for a folder of images. The lists hold paths from the folder's parent, as in images/cat.jpg. */
    public static TripletLists ofImages(Path folder, int trials, Seed seed) {
        Labels labels = Images.read(folder).labels();
        List<String> names = namesIn(folder).stream()
                .filter(name -> !Files.isDirectory(folder.resolve(name)) && name.indexOf('.') > 0)
                .toList();
        Labels.Match files = Labels.of(names).find(labels, "the folder", "its images");
        Path prefix = folder.toAbsolutePath().normalize().getFileName();
        List<String> paths = IntStream.range(0, labels.size())
                .mapToObj(i -> prefix + "/" + names.get(files.sourceOf(i)))
                .toList();
        return of(Labels.of(paths), trials, seed);
    }

    /** Sets how many of each participant's trials are shown to everyone. */
    public TripletLists withShared(int count) {
        if (count < 0 || count > trials) {
            throw new InvalidInputException("0 to " + trials + " trials can be shared, not " + count);
        }
        return new TripletLists(objects, trials, count, seed);
    }

    /** Returns the list of a participant, counted from 0 here and from 1 in the files. */
    public List<Trial> trialsOf(int participant) {
        UniformRandomProvider random = seed.derive(participant).generator();
        Set<Set<Integer>> used = new HashSet<>();
        List<List<Integer>> triples = deal(shared, used, seed.derive("shared").generator());
        triples.addAll(deal(trials - shared, used, random));
        List<Trial> list = new ArrayList<>();
        for (List<Integer> ids : triples) {
            ListSampler.shuffle(random, ids);
            list.add(new Trial(
                    objects.get(ids.get(0)), objects.get(ids.get(1)), objects.get(ids.get(2)), list.size() < shared));
        }
        ListSampler.shuffle(random, list);
        return List.copyOf(list);
    }

    /** Deals from a shuffled deck of the objects, and from a new one when under three are left. */
    private List<List<Integer>> deal(int count, Set<Set<Integer>> used, UniformRandomProvider random) {
        List<List<Integer>> triples = new ArrayList<>();
        Deque<Integer> deck = new ArrayDeque<>();
        while (triples.size() < count) {
            if (deck.size() < 3) {
                deck.clear();
                IntStream.of(new PermutationSampler(random, objects.size(), objects.size()).sample())
                        .forEach(deck::add);
            }
            List<Integer> ids = new ArrayList<>(List.of(deck.pop(), deck.pop(), deck.pop()));
            if (used.add(Set.copyOf(ids))) {
                triples.add(ids);
            }
        }
        return triples;
    }

    /**
     * Saves each list as PsychoPy's conditions, participant1.csv, and as jsPsych's timeline variables, participant1.json.
     *
     * @throws InvalidInputException unless the folder is new or empty, since earlier lists may have been used
     */
    public void write(Path folder, int participants) {
        TrialDesign.requireParticipants(participants);
        if (Files.isDirectory(folder) && namesIn(folder).stream().anyMatch(name -> !name.startsWith("."))) {
            throw InvalidInputException.in(folder, "is not empty; trial lists need a new folder");
        }
        List<String> files = IntStream.rangeClosed(1, participants)
                .boxed()
                .flatMap(number -> Stream.of("participant" + number + ".csv", "participant" + number + ".json"))
                .toList();
        Map<String, Object> settings = Map.of("trials", trials, "shared", shared, "seed", seed.value());
        new Staging(folder, List.of(), files).write(settings, root -> {
            for (int participant = 0; participant < participants; participant++) {
                IntFunction<Map<String, Object>> rows = rows(participant);
                Records.writeCsv(root.resolve(files.get(2 * participant)), trials, rows);
                Records.writeJsonArray(root.resolve(files.get(2 * participant + 1)), trials, rows);
            }
        });
    }

    private IntFunction<Map<String, Object>> rows(int participant) {
        List<Trial> list = trialsOf(participant);
        return index -> {
            Trial trial = list.get(index);
            Map<String, Object> row = new LinkedHashMap<>();
            row.put("participant", participant + 1);
            row.put("trial", index + 1);
            row.put("left", trial.left);
            row.put("middle", trial.middle);
            row.put("right", trial.right);
            row.put("shared", trial.shared ? 1 : 0);
            return row;
        };
    }

    private static List<String> namesIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        } catch (IOException e) {
            throw InvalidInputException.in(folder, e);
        }
    }
}
