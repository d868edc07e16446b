package org.cog4j.examples.study.faces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cog4j.core.data.Labels;
import org.cog4j.core.image.Images;
import org.cog4j.core.matrix.Vectors;
import org.cog4j.core.random.Seed;
import org.cog4j.core.work.Parallel;
import org.cog4j.examples.study.StudyRun;
import org.cog4j.models.eig.Eig;
import org.cog4j.models.eig.Identities;
import org.cog4j.models.eig.Segmenter;
import org.cog4j.stimuli.face.Clutter;
import org.cog4j.stimuli.face.FaceDesign;
import org.cog4j.stimuli.face.FaceSet;
import org.cog4j.stimuli.face.Photographer;
import org.cog4j.stimuli.face.Portrait;
import org.cog4j.stimuli.face.View;
import org.cog4j.stimuli.morphable.Face;

/** How well each of the three stages does its own job, on people who were not in training. */
record StageTests(
        FaceSet faces,
        Recovery onWhite,
        Recovery onClutter,
        Recovery refined,
        double segmentationIou,
        double identityAccuracy) {
    static final int PEOPLE = 25;
    static final int ENROLMENT_PICTURES = 5;

    static StageTests of(Eig eig, Photographer photographer, Effort effort, StudyRun run) {
        FaceSet faces = FaceSet.of(
                FaceDesign.RANDOM, photographer, effort.tests(), run.seed().derive("new faces"));
        Recovery onWhite = Recovery.of(eig, faces);
        Recovery onClutter = Recovery.of(eig, faces.onClutter());
        Recovery refined = onWhite.first(effort.refined()).refined(eig, photographer.model(), faces.images(), run);
        onWhite.write(run, "causes.csv");
        onClutter.write(run, "causes-on-clutter.csv");
        refined.write(run, "causes-refined.csv");
        return new StageTests(
                faces,
                onWhite,
                onClutter,
                refined,
                segmentation(eig.segmenter().orElseThrow(), faces.onClutter(), run),
                identification(eig, photographer, effort.tests() / PEOPLE, run));
    }

    /** Returns the mean over pictures of the intersection over the union of the found and the true pixels. */
    private static double segmentation(Segmenter segmenter, FaceSet faces, StudyRun run) {
        double[] overlaps = new double[faces.size()];
        Parallel.forEach(overlaps.length, i -> {
            Clutter picture = faces.clutter(i);
            float[] found = segmenter.mask(picture.image());
            float[] truth = picture.coverage();
            long both = IntStream.range(0, truth.length)
                    .filter(p -> found[p] >= 0.5 && truth[p] >= 0.5)
                    .count();
            long either = IntStream.range(0, truth.length)
                    .filter(p -> found[p] >= 0.5 || truth[p] >= 0.5)
                    .count();
            overlaps[i] = (double) both / either;
        });
        run.saveTable(
                "segmentation.csv",
                List.of("iou"),
                Arrays.stream(overlaps).mapToObj(List::of).toList());
        return Vectors.mean(overlaps);
    }

    /** Enrols each person from a few pictures and tests on others. Every picture has its own pose and light. */
    private static double identification(Eig eig, Photographer photographer, int testsEach, StudyRun run) {
        Map<String, List<Face>> enrolled = new TreeMap<>();
        Map<String, List<Face>> tests = new TreeMap<>();
        for (int person = 0; person < PEOPLE; person++) {
            Seed seed = run.seed().derive("enrolled people").derive(person);
            Face face = photographer.model().sample(seed);
            Images pictures = Images.of(
                    Labels.positional(ENROLMENT_PICTURES + testsEach),
                    i -> photographer.image(Portrait.of(face, View.sample(seed.derive(i)))));
            List<Face> seen =
                    eig.inferKnownFaces(pictures).stream().map(Portrait::face).toList();
            enrolled.put("person" + (person + 1), seen.subList(0, ENROLMENT_PICTURES));
            tests.put("person" + (person + 1), seen.subList(ENROLMENT_PICTURES, seen.size()));
        }
        Identities known = Identities.enrol(enrolled);
        List<List<String>> answers = new ArrayList<>();
        tests.forEach((name, seen) -> seen.forEach(face -> answers.add(List.of(name, known.identify(face)))));
        run.saveTable("identities.csv", List.of("person", "identified_as"), answers);
        return answers.stream().filter(row -> row.get(0).equals(row.get(1))).count() / (double) answers.size();
    }
}
