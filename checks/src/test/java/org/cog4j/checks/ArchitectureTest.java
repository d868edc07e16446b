package org.cog4j.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.cog4j.cli.Main;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the shape of the project. */
class ArchitectureTest {
    private static final String ROOT = "org.cog4j.";
    private static final Set<String> LIBRARY = Set.of("core", "stimuli", "metrics", "models", "report");
    private static final Set<String> INTEGRATIONS = Set.of("nd4j", "onnx", "cuda", "spark");

    /** The other modules that each may use. */
    private static final Map<String, List<Set<String>>> ARROWS = Map.ofEntries(
            Map.entry("core", List.of()),
            Map.entry("stimuli", List.of(Set.of("core"))),
            Map.entry("metrics", List.of(Set.of("core"))),
            Map.entry("models", List.of(Set.of("core", "stimuli", "metrics"))),
            Map.entry("report", List.of(Set.of("core", "metrics"))),
            Map.entry("nd4j", List.of(LIBRARY)),
            Map.entry("onnx", List.of(LIBRARY)),
            Map.entry("cuda", List.of(LIBRARY)),
            Map.entry("spark", List.of(LIBRARY)),
            Map.entry("examples", List.of(LIBRARY, INTEGRATIONS)),
            Map.entry("cli", List.of(LIBRARY, INTEGRATIONS, Set.of("examples"))),
            Map.entry("benchmarks", List.of(LIBRARY, INTEGRATIONS, Set.of("examples", "cli"))));

    private static JavaClasses classes;

    /** Reads the sibling modules' folders, since not all of them are on this module's class path. */
    @BeforeAll
    static void importModules() throws IOException {
        Path project = Path.of("").toAbsolutePath().getParent();
        Path output = Path.of(System.getProperty("quick") == null ? "target/classes" : "target/quick/classes");
        try (Stream<Path> folders = Files.walk(project, 2)) {
            classes = new ClassFileImporter()
                    .importPaths(folders.map(folder -> folder.resolve(output))
                            .filter(Files::isDirectory)
                            .toList());
        }
        assertThat(classes.contain(Main.class)).isTrue();
    }

    @Test
    void everyClassBelongsToAKnownModule() {
        assertThat(classes.stream().map(ArchitectureTest::module).distinct())
                .contains("core")
                .isSubsetOf(ARROWS.keySet());
    }

    @Test
    void modulesFollowTheArrows() {
        assertThat(betweenModules((origin, target) ->
                        ARROWS.get(module(origin)).stream().noneMatch(allowed -> allowed.contains(module(target)))))
                .isEmpty();
    }

    @Test
    void internalPackagesStayInTheirModule() {
        assertThat(betweenModules((origin, target) -> (target.getPackageName() + ".").contains(".internal.")))
                .isEmpty();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.cog4j.(**)").should().beFreeOfCycles().check(classes);
    }

    @Test
    void nd4jStaysInItsIntegration() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.cog4j.nd4j..", "org.cog4j.examples..", "org.cog4j.benchmarks..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.nd4j..", "org.deeplearning4j..")
                .check(classes);
    }

    @Test
    void sparkStaysInItsIntegration() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.cog4j.spark..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.spark..", "org.cog4j.spark..")
                .check(classes);
    }

    @Test
    void theVectorApiStaysInTheCpuKernels() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.cog4j.core..cpu..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector..")
                .check(classes);
    }

    @Test
    void nothingUsesJavaSerialisation() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(classes);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(classes.stream()
                        .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                        .map(JavaClass::getPackageName)
                        .distinct())
                .isEmpty();
    }

    private static List<String> betweenModules(BiPredicate<JavaClass, JavaClass> forbidden) {
        return classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                .filter(use -> !module(use.getOriginClass()).equals(module(use.getTargetClass())))
                .filter(use -> forbidden.test(use.getOriginClass(), use.getTargetClass()))
                .map(Dependency::getDescription)
                .toList();
    }

    private static String module(JavaClass type) {
        return type.getPackageName().replaceFirst("^org\\.cog4j\\.(\\w+).*", "$1");
    }
}
