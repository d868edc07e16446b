package org.cog4j.models.eig;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.cog4j.core.data.Patterns;
import org.cog4j.core.image.Image;
import org.cog4j.core.image.Images;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.layer.Network;
import org.cog4j.core.random.Seed;
import org.cog4j.core.safetensors.Safetensors;
import org.cog4j.core.safetensors.SavedContent;
import org.cog4j.core.safetensors.SavedFormat;
import org.cog4j.core.work.Parallel;
import org.cog4j.core.work.Progress;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.morphable.FaceModel;

/**
 * The inverse of a face model's graphics: from an image to the shape, texture, pose and light that would draw it. Stage 1
 * cuts the face out, and stage 2 reads its causes. {@link Identities} is stage 3. Immutable, and safe to share between
 * threads.
 *
 * <pre>{@code
 * Portrait seen = Eig.builtIn().infer(Image.read(Path.of("face.png"))).orElseThrow();
 * Photographer.of(FaceModel.builtIn(), 256).image(seen.withView(View.FRONTAL)).write(Path.of("frontal.png"));
 * }</pre>
 */
public final class Eig implements FaceLayers {
    private static final SavedFormat FORMAT = new SavedFormat("cog4j-eig", 1, "saved inverse graphics networks");
    private static final String SEGMENTED = "segmented";

    private final Pathway pathway;
    private final Verifier verifier;
    private final Causes causes;
    private final Map<String, String> settings;
    private final Progress progress;

    private Eig(Pathway pathway, Verifier verifier, Map<String, String> settings, Progress progress) {
        this.progress = progress;
        this.pathway = pathway;
        this.verifier = verifier;
        this.settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        causes = new Causes(pathway.network().design);
    }

    static Eig trained(Pathway pathway, Verifier verifier, FaceModel model, Map<String, String> training) {
        Map<String, String> settings = new TreeMap<>(training);
        settings.putAll(FaceModelStamp.of(model));
        settings.put(SEGMENTED, Boolean.toString(pathway.segmenter() != null));
        return new Eig(pathway, verifier, settings, Progress.NONE);
    }

    /** Loads the weights that come with the library, which invert {@link FaceModel#builtIn()}. */
    public static Eig builtIn() {
        return FORMAT.read(Eig.class, "built-in.safetensors", Eig::assemble);
    }

    /**
     * Loads what {@link #write} saved.
     *
     * @throws InvalidInputException if the file is missing, damaged or holds something else
     */
    public static Eig read(Path file) {
        return FORMAT.read(file, Eig::assemble);
    }

    private static Eig assemble(SavedContent saved) {
        Segmenter segmenter =
                saved.get(SEGMENTED, Boolean::parseBoolean) ? new Segmenter(new MaskNetwork(Seed.of(0))) : null;
        Design design = Design.of(saved);
        FaceModelStamp.check(saved);
        saved.requireValues(InverseNetwork.denseWeights(design));
        Eig eig = new Eig(
                new Pathway(segmenter, new InverseNetwork(design, Seed.of(0))),
                new Verifier(design, Seed.of(0)),
                saved.entries(),
                Progress.NONE);
        eig.networks().restore(saved.arrays());
        return eig;
    }

    /** Saves both stages and the settings as safetensors, whole or not at all. The face model is not included. */
    public void write(Path file) {
        FORMAT.write(file, new Safetensors(networks().state(), settings));
    }

    /**
     * Returns the causes of the largest face in an image, or nothing if either stage sees no face. The latents are
     * posterior means, so what an image does not show is near zero.
     */
    public Optional<Portrait> infer(Image image) {
        return pathway.attend(image).flatMap(this::inferAttended);
    }

    Optional<Portrait> inferAttended(Image attended) {
        float[] row = pathway.causesOf(attended, verifier);
        return row[causes.presence] > 0 ? Optional.of(causes.decode(row)) : Optional.empty();
    }

    /** Infers each image's causes, on all cores. */
    public List<Optional<Portrait>> infer(Images images) {
        return Parallel.map("Inferring faces", images.size(), progress, i -> infer(images.get(i)));
    }

    /** Infers the causes of stimuli that are known to be faces, however odd, on all cores. It never declines. */
    public List<Portrait> inferKnownFaces(Images faces) {
        return Parallel.map(
                "Inferring faces",
                faces.size(),
                progress,
                i -> causes.decode(pathway.causesOf(pathway.attendAnyway(faces.get(i)), verifier)));
    }

    /** The identity code is the shape latents and then the texture latents, from one pass without the mirror image. */
    @Override
    public List<Patterns> features(Images images) {
        return pathway.features(images, progress);
    }

    /** Returns a copy that reports its work on many images. */
    public Eig withProgress(Progress newProgress) {
        return new Eig(pathway, verifier, settings, newProgress);
    }

    /** Returns stage 1, unless the model was trained without it. */
    public Optional<Segmenter> segmenter() {
        return Optional.ofNullable(pathway.segmenter());
    }

    /** Says how the model was trained: {@code faceModel}, {@code imageSize}, {@code steps}, {@code seed} and so on. */
    public Map<String, String> settings() {
        return settings;
    }

    /**
     * Returns a face model cut to the dimensions that are inferred, to draw the results with.
     *
     * @throws InvalidInputException if it gives other faces than the one that the networks were trained on, whatever its name
     */
    public FaceModel restrict(FaceModel model) {
        Design design = pathway.network().design;
        if (!FaceModelStamp.matches(settings, model, design)) {
            throw new InvalidInputException("the weights were trained on " + FaceModelStamp.contrast(settings, model)
                    + ", so their latents mean nothing in it; give the face model that they were trained on");
        }
        return model.withDimensions(design.shapeLatents(), design.textureLatents());
    }

    @Override
    public String toString() {
        return "Eig " + settings;
    }

    Pathway pathway() {
        return pathway;
    }

    private Network networks() {
        Map<String, Network> stages = new TreeMap<>(Map.of("inverse", pathway.network(), "verifier", verifier));
        segmenter().ifPresent(segmenter -> stages.put("mask", segmenter.network));
        return () -> Network.parametersOf(stages);
    }
}
