package org.cog4j.checks;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles snippets against the class path, with cog4j's public packages and the JDK's usual ones imported. */
final class SnippetCompiler {
    private static final List<String> JDK = List.of("java.nio.file", "java.util", "java.util.stream");

    private SnippetCompiler() {}

    /** Returns each error as {@code page:line: message}. */
    static List<String> errors(List<Snippet> snippets) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        Map<JavaFileObject, Snippet> sources = new LinkedHashMap<>();
        try (JavaFileManager files = compiler.getStandardFileManager(diagnostics, Locale.ROOT, null)) {
            List<String> packages = packages(files);
            for (Snippet snippet : snippets) {
                String name = "Snippet" + sources.size();
                sources.put(source(name, snippet.asClass(name, packages)), snippet);
            }
            List<String> options = List.of("-proc:none", "-source", "17", "-Xlint:none");
            ((JavacTask) compiler.getTask(null, files, diagnostics, options, null, sources.keySet())).analyze();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> {
                    Snippet snippet = sources.get(error.getSource());
                    return snippet.page() + ":" + Math.max(snippet.line(), error.getLineNumber()) + ": "
                            + error.getMessage(Locale.ROOT);
                })
                .toList();
    }

    private static List<String> packages(JavaFileManager files) throws IOException {
        Set<String> names = new TreeSet<>(JDK);
        StandardLocation path = StandardLocation.CLASS_PATH;
        for (JavaFileObject type : files.list(path, "org.cog4j", Set.of(JavaFileObject.Kind.CLASS), true)) {
            names.add(files.inferBinaryName(path, type).replaceFirst("\\.[^.]+$", ""));
        }
        names.removeIf(name -> name.matches(".*\\.(internal|backend|cli|benchmarks|checks)\\b.*"));
        return new ArrayList<>(names);
    }

    private static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(URI.create("string:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
    }
}
