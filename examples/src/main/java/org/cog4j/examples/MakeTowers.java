package org.cog4j.examples;

import java.nio.file.Path;
import org.cog4j.core.random.Seed;
import org.cog4j.stimuli.export.Export;
import org.cog4j.stimuli.export.TrialDesign;
import org.cog4j.stimuli.tower.Towers;
import org.cog4j.stimuli.tower.Variation;
import org.cog4j.stimuli.tower.Viewpoint;

/** Makes a masked experiment on 60 towers for 12 participants. Argument: the folder. */
public final class MakeTowers {
    private MakeTowers() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            throw new IllegalArgumentException("give a folder for the experiment");
        }
        Towers towers = Towers.of(60, Seed.of(1))
                .withSizes(2, 4, 6)
                .withViewpoint(Viewpoint.PERSPECTIVE)
                .withVariation(Variation.COLOUR, Variation.TEXTURE)
                .withImageSize(512);
        Export.of(towers)
                .withMasks(towers.masks(10))
                .withTrials(TrialDesign.of(12, Seed.of(2)).withBlockSize(30))
                .write(Path.of(args[0]));
        System.out.println("Saved " + towers + " to " + args[0]);
    }
}
