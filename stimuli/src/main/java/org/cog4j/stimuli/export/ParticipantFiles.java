package org.cog4j.stimuli.export;

import java.io.IOException;
import java.nio.file.Path;

/** Writes what each participant of a {@link TrialDesign} needs. Called from several threads. */
interface ParticipantFiles {
    int participants();

    /** Participants count from 0 here, and from 1 in the files. */
    void write(Path folder, int participant) throws IOException;
}
