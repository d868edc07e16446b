package org.cog4j.nd4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.condition.OS.LINUX;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.BackendProvider;
import org.cog4j.core.conformance.Stripes;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.tensor.Backends;
import org.cog4j.core.tensor.Scope;
import org.cog4j.core.tensor.Tensor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** The backend in a program that uses ND4J in its own ways, or lacks a part of it. */
class Nd4jSurroundingsTest {
    private static final Backend ND4J = Backends.named("nd4j");

    private static List<Double> train() {
        return new Stripes().train(Stripes.TRAINER.withEpochs(2).withBackend(ND4J));
    }

    @Test
    void ignoresTheDefaultTypeAndOrder() {
        List<Double> expected = train();
        Nd4j.setDefaultDataTypes(DataType.DOUBLE, DataType.DOUBLE);
        Nd4j.factory().setOrder('f');
        try {
            assertThat(train()).isEqualTo(expected);
            INDArray array = Nd4jArrays.of(Tensor.of(new float[] {1, 2, 3, 4}, 2, 2));
            assertThat(array.dataType()).isEqualTo(DataType.FLOAT);
            assertThat(array.getFloat(0, 1)).isEqualTo(2);
            assertThat(Nd4jArrays.toTensor(array).toArray()).containsExactly(1, 2, 3, 4);
        } finally {
            Nd4j.setDefaultDataTypes(DataType.FLOAT, DataType.FLOAT);
            Nd4j.factory().setOrder('c');
        }
    }

    @Test
    void takesNothingFromAnOpenWorkspace() {
        List<Double> expected = train();
        WorkspaceConfiguration settings =
                WorkspaceConfiguration.builder().initialSize(1 << 20).build();
        INDArray kept;
        try (MemoryWorkspace workspace = Nd4j.getWorkspaceManager().getAndActivateWorkspace(settings, "user");
                Scope scope = Scope.on(ND4J)) {
            INDArray attached = Nd4j.ones(3);
            long used = workspace.getThisCycleAllocations();
            assertThat(used).isPositive();
            assertThat(train()).isEqualTo(expected);
            Tensor x = Nd4jArrays.toTensor(attached);
            kept = Nd4jArrays.of(x.scatterRows(x, 2).gatherRows(x));
            assertThat(Nd4jArrays.of(x.sum()).isAttached()).isFalse();
            assertThat(workspace.getThisCycleAllocations()).isEqualTo(used);
        } finally {
            Nd4j.getWorkspaceManager().destroyAllWorkspacesForCurrentThread();
        }
        assertThat(kept.toFloatVector()).containsExactly(3, 3, 3);
    }

    @Test
    void trainsOnSeveralThreadsAtOnceAndLeavesTheThreadPoolAsItWas() {
        int threads = Nd4j.getEnvironment().maxThreads();
        Nd4j.getEnvironment().setMaxMasterThreads(threads);
        assertThat(IntStream.range(0, 6).parallel().mapToObj(i -> train()).toList())
                .containsOnly(train());
        assertThat(Nd4j.getEnvironment().maxMasterThreads()).isEqualTo(threads);
    }

    @Test
    @EnabledOnOs(LINUX)
    void aClosedScopeFreesItsMemoryAtOnce() {
        use(60_000_000);
        long before = Pointer.physicalBytes();
        for (int i = 0; i < 6; i++) {
            use(60_000_000);
        }
        assertThat(Pointer.physicalBytes() - before).isLessThan(120_000_000);
    }

    private static void use(int bytes) {
        try (Scope scope = Scope.on(ND4J)) {
            assertThat(Tensor.full(1, bytes / Float.BYTES).slice(0, 5, 6).item())
                    .isEqualTo(1);
        }
    }

    /** The handle of a new array outlives the array until a collection, so repeated steps must make none. */
    @Test
    void repeatedStepsMakeNoArrays() {
        List<Long> handles = new ArrayList<>();
        new Stripes()
                .train(Stripes.TRAINER
                        .withBackend(ND4J)
                        .withBatchSize(19)
                        .withEpochs(20)
                        .withProgress((task, done, total) ->
                                handles.add(Nd4j.getDeallocatorService().nextValue())));
        // Each reading takes a number itself.
        assertThat(handles.get(35) - handles.get(25)).isEqualTo(10);
    }

    @Test
    void saysWhatToAddWhenTheNativeLibraryIsMissing() throws Exception {
        URL[] jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> !jar.endsWith("-" + Loader.getPlatform() + ".jar"))
                .map(Nd4jSurroundingsTest::url)
                .toArray(URL[]::new);
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            Class<?> backends = loader.loadClass(Backends.class.getName());
            assertThat(backends.getMethod("names").invoke(null)).isEqualTo(List.of("cpu", "nd4j"));
            assertThatThrownBy(() -> backends.getMethod("named", String.class).invoke(null, "nd4j"))
                    .cause()
                    .hasMessageContainingAll(
                            "ND4J cannot start", "org.nd4j:nd4j-", "classifier " + Loader.getPlatform())
                    .matches(e -> e.getClass().getName().equals(InvalidInputException.class.getName()));
        } finally {
            Thread.currentThread().setContextClassLoader(original);
        }
    }

    @Test
    void claimsAGpuOnlyWithTheCudaBuild() {
        assertThat(ServiceLoader.load(BackendProvider.class)
                        .findFirst()
                        .orElseThrow()
                        .mayHaveGpu())
                .isEqualTo(!Nd4j.getEnvironment().isCPU());
    }

    private static URL url(String jar) {
        try {
            return Path.of(jar).toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
