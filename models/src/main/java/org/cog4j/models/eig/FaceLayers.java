package org.cog4j.models.eig;

import java.util.List;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Images;

/** A network whose three last stages can be compared with the face patches ML/MF, AL and AM. */
@FunctionalInterface
public interface FaceLayers {
    /** Returns the top convolution, the first dense layer and the identity code, with a row for each image. */
    List<Patterns> features(Images images);
}
