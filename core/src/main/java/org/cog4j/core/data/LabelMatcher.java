package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs off two lists of names, or says why they do not pair off. */
final class LabelMatcher {
    private static final int MOST_SHOWN = 5;
    private static final Pattern IMAGE_EXTENSION = Pattern.compile("(?i)\\.(?:jpe?g|png|bmp|gif|tiff?|webp)$");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?:0(?=\\d))*+(\\d++)(?:[.,]0++)?");

    /** One way to read the names of each side. */
    private record Reading(UnaryOperator<String> source, UnaryOperator<String> target) {}

    /** Strictest first. Only one side loses its folders and extensions, so cats/1.jpg never matches dogs/1.jpg. */
    private static final List<Reading> READINGS = List.of(
            new Reading(name -> name, name -> name),
            new Reading(LabelMatcher::imageLabel, name -> name),
            new Reading(name -> name, LabelMatcher::imageLabel),
            new Reading(LabelMatcher::number, LabelMatcher::number),
            new Reading(name -> number(imageLabel(name)), LabelMatcher::number),
            new Reading(LabelMatcher::number, name -> number(imageLabel(name))));

    private LabelMatcher() {}

    /** Returns the index in {@code source} of each name of {@code target}, or null unless they pair off. */
    static int @Nullable [] pair(List<String> source, List<String> target) {
        if (source.size() != target.size()) {
            return null;
        }
        for (Reading reading : READINGS) {
            int[] sources = partners(source, reading.source, target, reading.target);
            if (IntStream.of(sources).allMatch(index -> index >= 0)) {
                return sources;
            }
        }
        return null;
    }

    /** Returns each target's partner, or -1. No source is used twice. */
    private static int[] partners(
            List<String> source,
            UnaryOperator<String> sourceKey,
            List<String> target,
            UnaryOperator<String> targetKey) {
        Map<String, Integer> unused = new HashMap<>();
        for (int i = 0; i < source.size(); i++) {
            unused.putIfAbsent(sourceKey.apply(source.get(i)), i);
        }
        int[] partners = new int[target.size()];
        for (int i = 0; i < partners.length; i++) {
            Integer partner = unused.remove(targetKey.apply(target.get(i)));
            partners[i] = partner == null ? -1 : partner;
        }
        return partners;
    }

    /** Names the items left over by the reading that pairs off most. */
    static String explain(List<String> source, String owner, List<String> target, String targetOwner) {
        int[] partners = READINGS.stream()
                .map(reading -> partners(source, reading.source, target, reading.target))
                .min(Comparator.comparingLong(
                        found -> IntStream.of(found).filter(index -> index < 0).count()))
                .orElseThrow();
        Set<Integer> used = new HashSet<>(IntStream.of(partners).boxed().toList());
        List<String> onlySource = IntStream.range(0, source.size())
                .filter(i -> !used.contains(i))
                .mapToObj(source::get)
                .toList();
        List<String> onlyTarget = IntStream.range(0, target.size())
                .filter(i -> partners[i] < 0)
                .mapToObj(target::get)
                .toList();
        List<String> faults = new ArrayList<>();
        if (!onlySource.isEmpty()) {
            faults.add(quote(onlySource) + " only in " + owner);
        }
        if (!onlyTarget.isEmpty()) {
            faults.add(quote(onlyTarget) + " only in " + targetOwner);
        }
        return "the " + source.size() + " labels of " + owner + " do not match the " + target.size() + " of "
                + targetOwner + ": " + String.join("; ", faults);
    }

    /** Lists the first few names. */
    static String quote(List<String> names) {
        String shown =
                names.stream().limit(MOST_SHOWN).map(name -> "'" + name + "'").collect(Collectors.joining(", "));
        return names.size() > MOST_SHOWN ? shown + " and " + (names.size() - MOST_SHOWN) + " more" : shown;
    }

    static String imageLabel(String name) {
        Matcher extension = IMAGE_EXTENSION.matcher(name);
        int start = Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1;
        return extension.find() ? name.substring(start, extension.start()) : name;
    }

    static String number(String name) {
        Matcher number = WHOLE_NUMBER.matcher(name);
        return number.matches() ? number.group(1) : name;
    }
}
