package org.cog4j.metrics.rsa;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.data.Rdm;
import org.cog4j.core.data.Rdms;

final class Fixtures {
    private Fixtures() {}

    /** Returns what src/test/python/rsa_reference.py got from rsatoolbox. */
    static JsonNode reference() {
        try {
            return new ObjectMapper().readTree(Fixtures.class.getResourceAsStream("reference.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static double[] numbers(JsonNode array) {
        return array.valueStream()
                .mapToDouble(value -> value.isNull() ? Double.NaN : value.asDouble())
                .toArray();
    }

    static double[][] rows(JsonNode array) {
        return array.valueStream().map(Fixtures::numbers).toArray(double[][]::new);
    }

    /** Returns an unlabelled RDM. */
    static Rdm rdm(double... upperTriangle) {
        int conditions = (int) Math.ceil(Math.sqrt(2.0 * upperTriangle.length));
        return Rdm.of("rdm", Labels.positional(conditions), upperTriangle);
    }

    static Rdms rdms(double[]... upperTriangles) {
        return Rdms.of(IntStream.range(0, upperTriangles.length)
                .mapToObj(i -> rdm(upperTriangles[i]))
                .toList());
    }

    static double score(RdmComparator comparator, double[] model, double[] subject) {
        return Evaluator.of(comparator)
                .evaluate(List.of(rdm(model)), rdms(subject))
                .best()
                .score();
    }
}
