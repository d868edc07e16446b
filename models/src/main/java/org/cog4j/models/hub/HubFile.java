package org.cog4j.models.hub;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;

/** The address of a file on the hub. Its parts are safe both as paths below the cache and in a URL. */
record HubFile(String repository, String revision, String name) {
    private static final String MAIN = "main";
    private static final Pattern SEGMENT = Pattern.compile("[\\w.+-]{0,200}\\w");

    static HubFile parse(String model, String name) {
        String[] parts = model.split("@", 2);
        HubFile file = new HubFile(parts[0], parts.length == 2 ? parts[1] : MAIN, name);
        // The cache writes the slash as two hyphens, so a name with those would pass for another model.
        if (!isPlainPath(file.repository)
                || file.repository.split("/", -1).length > 2
                || file.repository.startsWith(".")
                || file.repository.contains("--")
                || !isPlainPath(file.revision)) {
            throw new InvalidInputException(
                    "'" + model + "' is not a model's name on the Hugging Face hub: owner/name or owner/name@revision");
        }
        if (!isPlainPath(name)) {
            throw new InvalidInputException("'" + name + "' is not the name of a file in a model's repository");
        }
        return file;
    }

    private static boolean isPlainPath(String path) {
        return Arrays.stream(path.split("/", -1)).allMatch(SEGMENT.asMatchPredicate());
    }

    String urlPath() {
        return "/" + repository + "/resolve/" + revision.replace("/", "%2F") + "/" + name;
    }

    InvalidInputException failure(String cause) {
        return new InvalidInputException("cannot get " + this + ": " + cause);
    }

    @Override
    public String toString() {
        return name + " of " + repository + (revision.equals(MAIN) ? "" : "@" + revision);
    }
}
