package org.cog4j.core.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;

/** Finds names in a list that may hold others too. */
final class LabelFinder {
    private LabelFinder() {}

    /** Returns the index in {@code source} of each name of {@code target}. */
    static int[] find(List<String> source, String owner, List<String> target, String targetOwner) {
        Map<String, Integer> exact = new HashMap<>();
        source.forEach(name -> exact.put(name, exact.size()));
        int[] found =
                target.stream().mapToInt(name -> exact.getOrDefault(name, -1)).toArray();
        if (IntStream.of(found).allMatch(index -> index >= 0)) {
            return found;
        }
        Map<String, List<Integer>> alike =
                IntStream.range(0, source.size()).boxed().collect(Collectors.groupingBy(i -> core(source.get(i))));
        List<String> absent = new ArrayList<>();
        Map<Integer, String> taken = new HashMap<>();
        for (int i = 0; i < found.length; i++) {
            String name = target.get(i);
            List<Integer> partners = found[i] >= 0
                    ? List.of(found[i])
                    : alike.getOrDefault(core(name), List.of()).stream()
                            .filter(index -> pathsAgree(source.get(index), name))
                            .toList();
            if (partners.isEmpty()) {
                absent.add(name);
                continue;
            }
            if (partners.size() > 1) {
                throw ambiguous(
                        name, targetOwner, partners.stream().map(source::get).toList(), owner);
            }
            found[i] = partners.get(0);
            String rival = taken.put(found[i], name);
            if (rival != null) {
                throw ambiguous(source.get(found[i]), owner, List.of(rival, name), targetOwner);
            }
        }
        if (!absent.isEmpty()) {
            throw new InvalidInputException(owner + " lacks " + absent.size() + " of the " + target.size()
                    + " labels of " + targetOwner + ": " + LabelMatcher.quote(absent) + "; it has "
                    + LabelMatcher.quote(source));
        }
        return found;
    }

    private static InvalidInputException ambiguous(String name, String owner, List<String> others, String otherOwner) {
        return new InvalidInputException(
                "'" + name + "' of " + owner + " could be any of " + LabelMatcher.quote(others) + " of " + otherOwner);
    }

    private static String core(String name) {
        return LabelMatcher.number(LabelMatcher.imageLabel(name));
    }

    /** Two paths agree if one ends in the other, so cats/1.jpg is never dogs/1.jpg. */
    private static boolean pathsAgree(String a, String b) {
        if (LabelMatcher.imageLabel(a).equals(a) || LabelMatcher.imageLabel(b).equals(b)) {
            return true;
        }
        return rooted(a).endsWith(rooted(b)) || rooted(b).endsWith(rooted(a));
    }

    private static String rooted(String path) {
        return "/" + path.replace('\\', '/').replaceFirst("^(?:\\.{0,2}/)++", "");
    }
}
