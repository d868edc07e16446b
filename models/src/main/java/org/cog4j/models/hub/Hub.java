package org.cog4j.models.hub;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.work.Progress;

/** The files of models on the Hugging Face hub. Threads and processes may share one cache. */
public final class Hub {
    private final Environment environment;

    private Hub(Environment environment) {
        this.environment = environment;
    }

    /** Takes its settings from the hub's usual environment variables, such as {@code HF_HOME} and {@code HF_TOKEN}. */
    public static Hub fromEnvironment() {
        return fromEnvironment(System.getenv());
    }

    /** Takes its settings from these variables instead of the process's own. */
    public static Hub fromEnvironment(Map<String, String> variables) {
        return new Hub(new Environment(variables));
    }

    /**
     * Returns a model's file in the cache. If it is there already, the network is not used, even to look for a newer
     * version. Otherwise it is downloaded, and enters the cache only once its size and checksum are right.
     *
     * @param repository such as {@code timm/resnet18.a1_in1k}, perhaps followed by {@code @} and a branch, tag or commit
     * @param fileName a path in the repository, such as {@code model.safetensors}
     * @param progress hears of a download, in bytes
     * @throws InvalidInputException if the file cannot be had; the message says why and what to do
     */
    public Path file(String repository, String fileName, Progress progress) {
        HubFile file = HubFile.parse(repository, fileName);
        Cache cache = new Cache(environment, file);
        Optional<Path> cached = cache.find();
        if (cached.isPresent()) {
            return cached.get();
        }
        if (environment.isOn("HF_HUB_OFFLINE")) {
            throw file.failure("it is not in the cache at " + environment.cacheFolder()
                    + ", and HF_HUB_OFFLINE forbids downloads; unset that, or copy the cache from another machine");
        }
        Remote remote = new Remote(environment, file);
        Version version = remote.version();
        return cache.add(version, target -> remote.download(version, target, progress));
    }
}
