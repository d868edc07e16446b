package org.cog4j.examples.study;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a study found: in words, as figures by name, and as a report. A figure that the data leave undefined is absent. */
public record StudyResult(String finding, Map<String, Double> figures, Path report) {
    public StudyResult {
        figures = Collections.unmodifiableMap(new LinkedHashMap<>(figures));
    }
}
