package org.cog4j.cuda;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cog4j.core.backend.Backend;
import org.cog4j.core.backend.BackendProvider;
import org.cog4j.core.io.InvalidInputException;

/**
 * Announces the {@code cuda} backend. It computes in true float32, unless the system property {@code
 * cog4j.cuda.precision} is {@code tf32}. The property {@code cog4j.cuda.libraries} may list the folders of NVIDIA's
 * libraries, which are otherwise searched for.
 */
public final class CudaProvider implements BackendProvider {
    static final String NAME = "cuda";

    /** What the driver shows of itself on Linux, in a container, and in Windows' Linux subsystem. */
    private static final List<String> SIGNS_OF_DRIVER =
            List.of("/proc/driver/nvidia/version", "/dev/nvidiactl", "/usr/lib/wsl/lib/libcuda.so.1");

    /** For {@link java.util.ServiceLoader}. */
    public CudaProvider() {}

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean mayHaveGpu() {
        boolean hidden = List.of("", "-1").contains(System.getenv().getOrDefault("CUDA_VISIBLE_DEVICES", "all"));
        return isSupportedPlatform() && hasDriver() && !hidden;
    }

    @Override
    public Backend open() {
        return new CudaBackend(start(Precision.named(System.getProperty("cog4j.cuda.precision", "float32")), true));
    }

    /** Without {@code graphs}, every operation is launched by itself. */
    static Gpu start(Precision precision, boolean graphs) {
        if (!isSupportedPlatform()) {
            throw new InvalidInputException("the cuda backend needs Linux on x86-64, not "
                    + System.getProperty("os.name") + " on " + System.getProperty("os.arch") + "; use the cpu backend");
        }
        if (!hasDriver()) {
            throw new InvalidInputException("the cuda backend found no NVIDIA driver; " + Libraries.INSTALL_DRIVER);
        }
        Libraries.load(LibraryFolders.find());
        return new Gpu(precision, graphs);
    }

    private static boolean isSupportedPlatform() {
        return System.getProperty("os.name").equals("Linux")
                && System.getProperty("os.arch").equals("amd64");
    }

    private static boolean hasDriver() {
        return SIGNS_OF_DRIVER.stream().map(Path::of).anyMatch(Files::exists);
    }
}
