package org.cog4j.checks;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A block of Java statements on a page.
 *
 * @param line the line of the page on which the block's fence stands, from 1
 * @param given the imports and members that the comment above the block declares
 */
record Snippet(String page, int line, String given, String code) {
    private static final Pattern BLOCK = Pattern.compile(
            "(?:<!-- given:((?:(?!-->).)*)-->\\s*)?^ *(```java) *\\R(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern IMPORT = Pattern.compile("\\bimport [\\w.* ]+;");

    static List<Snippet> on(String page, String markdown) {
        return BLOCK.matcher(markdown)
                .results()
                .map(block -> new Snippet(
                        page,
                        (int) markdown.substring(0, block.end(2)).lines().count(),
                        block.group(1) == null ? "" : block.group(1).replaceAll("\\R", " "),
                        block.group(3)))
                .toList();
    }

    /** Wraps the statements in a class, where each keeps the line number that it has on the page. */
    String asClass(String name, List<String> packages) {
        StringBuilder source = new StringBuilder();
        packages.forEach(each -> source.append("import ").append(each).append(".*;"));
        Matcher imports = IMPORT.matcher(given + code);
        imports.results().forEach(each -> source.append(each.group()));
        return source.append("abstract class ")
                .append(name)
                .append('{')
                .append(withoutImports(given))
                .append("void snippet() throws Exception {")
                .append("\n".repeat(line))
                .append(withoutImports(code))
                .append("}}")
                .toString();
    }

    private static String withoutImports(String java) {
        return IMPORT.matcher(java).replaceAll("");
    }
}
