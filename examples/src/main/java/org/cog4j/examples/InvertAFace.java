package org.cog4j.examples;

import java.nio.file.Path;
import org.cog4j.core.image.Image;
import org.cog4j.models.eig.Eig;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.FaceModel;

/** Draws the face in an image from the front. Arguments: the image, and a PNG file to write. */
public final class InvertAFace {
    private InvertAFace() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            throw new IllegalArgumentException("give an image of a face, and a PNG file to write");
        }
        Portrait seen = Eig.builtIn()
                .infer(Image.read(Path.of(args[0])))
                .orElseThrow(() -> new IllegalArgumentException("no face was found in " + args[0]));
        System.out.println(seen.view());
        Photographer.of(FaceModel.builtIn(), 256)
                .image(seen.withView(View.FRONTAL))
                .write(Path.of(args[1]));
    }
}
