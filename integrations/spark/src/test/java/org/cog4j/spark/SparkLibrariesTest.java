package org.cog4j.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** On a cluster, Spark's Jackson takes the place of the newer one that the other modules are compiled with. */
class SparkLibrariesTest {
    @Test
    void cog4jCallsOnlyWhatSparksJacksonHas() {
        List<JavaAccess<?>> calls = new ClassFileImporter()
                .importPackages("org.cog4j").stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(call -> call.getTargetOwner().getName().startsWith("com.fasterxml."))
                        .toList();

        assertThat(calls).isNotEmpty();
        assertThat(calls.stream()
                        .filter(call -> call.getTarget().resolveMember().isEmpty())
                        .map(JavaAccess::getDescription))
                .as("calls that need a newer Jackson than Spark's")
                .isEmpty();
    }
}
