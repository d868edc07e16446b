package org.cog4j.core.tensor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.BackendProvider;
import org.cog4j.core.internal.cpu.CpuBackend;
import org.cog4j.core.io.InvalidInputException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Finds the backends on the class path. Each is started once. */
public final class Backends {
    private static final String CPU = "cpu";
    private static final Map<String, Backend> STARTED = new ConcurrentHashMap<>();
    private static @Nullable Backend preferred;

    private Backends() {}

    /** Returns the backend in pure Java, which is always there. */
    public static Backend cpu() {
        return STARTED.computeIfAbsent(CPU, name -> new CpuBackend());
    }

    /** Says whether the {@code cpu} backend and the statistics use the Vector API. */
    public static boolean vectorized() {
        return CpuBackend.vectorized();
    }

    /** Lists the backends on the class path, whether or not this machine can run them. */
    public static List<String> names() {
        List<String> names = new ArrayList<>(List.of(CPU));
        providers().forEach(provider -> names.add(provider.name()));
        return List.copyOf(names);
    }

    /**
     * Returns the backend of that name, and never another in its place.
     *
     * @throws InvalidInputException if it is not on the class path or cannot run here
     */
    public static Backend named(String name) {
        if (name.equals(CPU)) {
            return cpu();
        }
        for (BackendProvider provider : providers()) {
            if (provider.name().equals(name)) {
                return STARTED.computeIfAbsent(name, unused -> tried(provider.open()));
            }
        }
        throw new InvalidInputException("there is no backend '" + name + "' on the class path; choose from " + names());
    }

    /**
     * Returns the default: the backend that the system property {@code cog4j.backend} names, else the first that works
     * of {@code cuda}, {@code nd4j} on a GPU, and {@code cpu}.
     */
    public static synchronized Backend preferred() {
        if (preferred == null) {
            String chosen = System.getProperty("cog4j.backend");
            preferred = chosen == null ? firstThatWorks() : named(chosen);
        }
        return preferred;
    }

    private static Backend firstThatWorks() {
        for (BackendProvider provider : providers()) {
            if (provider.mayHaveGpu()) {
                try {
                    return named(provider.name());
                } catch (RuntimeException | LinkageError e) {
                    LoggerFactory.getLogger(Backends.class)
                            .warn("Not using the {} backend: {}", provider.name(), e.getMessage());
                }
            }
        }
        return cpu();
    }

    /** A backend may start and yet have no code for this card, which only an operation reveals. */
    private static Backend tried(Backend backend) {
        try (Scope scope = Scope.on(backend)) {
            Tensor twos = Tensor.full(2, 2, 2);
            if (twos.matmul(twos).sum().item() != 32) {
                throw new InvalidInputException("the " + backend.name() + " backend computes wrongly on this machine");
            }
        }
        return backend;
    }

    private static List<BackendProvider> providers() {
        return ServiceLoader.load(BackendProvider.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(provider -> !provider.name().equals("cuda")))
                .toList();
    }
}
