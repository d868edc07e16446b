package org.cog4j.models.eig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.io.InvalidInputException;
import org.cog4j.core.matrix.Cholesky;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.stimuli.morphable.Face;

/**
 * Stage 3: a linear layer from shape and texture to the people who were enrolled. It is Fisher's discriminant, so it needs
 * no training, and one picture of a person will do. It knows nobody else: a stranger is taken for the nearest. Immutable.
 *
 * <pre>{@code
 * Identities known = Identities.enrol(Map.of("Ada", facesOfAda, "Bo", facesOfBo));
 * String name = known.identify(eig.infer(image).orElseThrow().face());
 * }</pre>
 */
public final class Identities {
    /** About how far a latent varies between pictures of one person. It counts as one picture for each latent. */
    private static final double USUAL_VARIANCE = 0.1;

    private final List<String> names;
    private final double[][] weights;
    private final double[] biases;

    private Identities(List<String> names, double[][] weights, double[] biases) {
        this.names = names;
        this.weights = weights;
        this.biases = biases;
    }

    /** Takes the faces that were inferred from each person's pictures. */
    public static Identities enrol(Map<String, List<Face>> people) {
        if (people.isEmpty()) {
            throw new InvalidInputException("there is nobody to enrol");
        }
        List<double[]> means = new ArrayList<>();
        List<double[]> deviations = new ArrayList<>();
        Map<String, List<Face>> sorted = new TreeMap<>(people);
        sorted.forEach((name, faces) -> {
            if (faces.isEmpty()) {
                throw new InvalidInputException("there is no face of '" + name + "' to enrol");
            }
            double[] mean = new double[means.isEmpty() ? code(faces.get(0)).length : means.get(0).length];
            faces.forEach(face -> Vectors.addScaled(code(face, mean.length), 1.0 / faces.size(), mean));
            for (Face face : faces) {
                double[] deviation = code(face);
                Vectors.addScaled(mean, -1, deviation);
                deviations.add(deviation);
            }
            means.add(mean);
        });
        double[][] weights = withinPeople(deviations, people.size()).solveEach(means.toArray(double[][]::new));
        double[] biases = new double[weights.length];
        Arrays.setAll(biases, person -> -Vectors.dot(weights[person], means.get(person)) / 2);
        return new Identities(List.copyOf(sorted.keySet()), weights, biases);
    }

    /** Returns the likeliest person. A tie goes to the first name in the alphabet. */
    public String identify(Face face) {
        return Collections.max(probabilities(face).entrySet(), Map.Entry.comparingByValue())
                .getKey();
    }

    /** Returns each person's probability, given that the face is one of them. */
    public Map<String, Double> probabilities(Face face) {
        double[] code = code(face, weights[0].length);
        double[] logits = new double[names.size()];
        Arrays.setAll(logits, person -> Vectors.dot(weights[person], code) + biases[person]);
        double most = Arrays.stream(logits).max().orElseThrow();
        double total =
                Arrays.stream(logits).map(logit -> Math.exp(logit - most)).sum();
        Map<String, Double> probabilities = new LinkedHashMap<>();
        for (int person = 0; person < logits.length; person++) {
            probabilities.put(names.get(person), Math.exp(logits[person] - most) / total);
        }
        return Collections.unmodifiableMap(probabilities);
    }

    /** Returns the pooled covariance, shrunk towards the usual variance. */
    private static Cholesky withinPeople(List<double[]> deviations, int people) {
        int latents = deviations.get(0).length;
        double share = 1.0 / (deviations.size() - people + latents);
        double[][] covariance = new double[latents][latents];
        for (double[] deviation : deviations) {
            for (int i = 0; i < latents; i++) {
                Vectors.addScaled(deviation, share * deviation[i], covariance[i]);
            }
        }
        return Cholesky.of(covariance, share * latents * USUAL_VARIANCE);
    }

    private static double[] code(Face face, int latents) {
        double[] code = code(face);
        if (code.length != latents) {
            throw new InvalidInputException("one face has " + code.length + " latents and another " + latents
                    + ", so they come from different face models");
        }
        return code;
    }

    private static double[] code(Face face) {
        float[] shape = face.shape();
        float[] texture = face.texture();
        return IntStream.range(0, shape.length + texture.length)
                .mapToDouble(i -> i < shape.length ? shape[i] : texture[i - shape.length])
                .toArray();
    }
}
