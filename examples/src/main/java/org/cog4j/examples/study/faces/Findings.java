package org.cog4j.examples.study.faces;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.data.Rdm;
import org.cog4j.examples.study.faces.Recovery.Angle;
import org.cog4j.stimuli.morphable.Face;

/** Everything that a run measured. The neural test is made on our own faces, and with data also on the paper's. */
record Findings(
        StageTests stages,
        NeuralTest neural,
        Optional<NeuralTest> neuralOnPapersFaces,
        Optional<Recorded> recorded,
        List<MatchingTest> matching,
        HollowTest hollow) {
    /** A user's recordings, and each layer's RDM of the same pictures. */
    record Recorded(Recordings recordings, List<Rdm> layers) {}

    boolean hasPeople() {
        return matching.get(0).people().isPresent();
    }

    Map<String, Double> figures() {
        Map<String, Double> figures = new LinkedHashMap<>();
        Recovery causes = stages.onWhite();
        figures.put("pose_r", Math.min(causes.r(Angle.YAW), causes.r(Angle.PITCH)));
        figures.put("light_r", Math.min(causes.r(Angle.LIGHT_AZIMUTH), causes.r(Angle.LIGHT_ELEVATION)));
        figures.put("shape_r", causes.r(Face::shape));
        figures.put("texture_r", causes.r(Face::texture));
        figures.put("identity_accuracy", stages.identityAccuracy());
        figures.put("segmentation_iou", stages.segmentationIou());
        figures.put("neural_ordering", neural.eig().isOrdered() ? 1.0 : 0.0);
        neuralOnPapersFaces.ifPresent(
                test -> figures.put("neural_ordering_papers_faces", test.eig().isOrdered() ? 1.0 : 0.0));
        for (MatchingTest test : matching) {
            String name = (hasPeople() ? "human" : "answer_key") + "_r_exp"
                    + test.pairs().experiment();
            figures.put(name, test.r(test.eig()));
            if (hasPeople()) {
                figures.put(name + "_within_same", test.rWithin(test.eig(), true));
                figures.put(name + "_within_different", test.rWithin(test.eig(), false));
            }
        }
        hollow.rated().stream().mapToDouble(HollowTest.Rated::r).min().ifPresent(r -> figures.put("hollow_light_r", r));
        hollow.rated().stream()
                .mapToDouble(HollowTest.Rated::baselineR)
                .min()
                .ifPresent(r -> figures.put("hollow_light_baseline_r", r));
        figures.put("hollow_light_levels_r", hollow.lightLevelsR(hollow.light()));
        figures.put("hollow_depth_r", hollow.depthR());
        return figures;
    }
}
