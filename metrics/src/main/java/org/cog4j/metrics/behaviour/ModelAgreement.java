package org.cog4j.metrics.behaviour;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.cog4j.core.choice.Predictions;

/**
 * How one model compares with people.
 *
 * @param predictions the model's predictions, in the order of the trials' stimuli
 * @param r Pearson's r between its values and the share of people who say yes, with a percentile interval from a
 *     bootstrap of the stimuli. {@link ChoiceCeiling#upperBound} bounds it.
 * @param agreement the leave-one-out agreement of Conwell, Doshi and Alvarez: the model's answers take the place of
 *     each participant's in turn, on that participant's stimuli, and the correlations with the others are averaged
 * @param gradedAgreement the same with the model's values, which have an advantage over a person's yes or no
 * @param difference {@code agreement} minus the people's, with a paired t-test over participants, for these stimuli
 * @param randomResponder the {@code agreement} of a {@linkplain Agreement#randomResponder random responder} of the
 *     model's accuracy
 * @param errorConsistency the mean κ between the model and each participant, with its t interval
 * @param performance the model scored as one participant
 * @param slope its slope, if the analysis has a condition
 */
public record ModelAgreement(
        Predictions predictions,
        Estimate r,
        Estimate agreement,
        Estimate gradedAgreement,
        Estimate difference,
        Estimate randomResponder,
        Estimate errorConsistency,
        Performance performance,
        Optional<Slope> slope) {
    public String name() {
        return predictions.name();
    }

    /** Returns the statistics by name, for a table. Those that need true answers are absent without them. */
    public Map<String, Estimate> statistics() {
        Map<String, Estimate> all = new LinkedHashMap<>();
        all.put("r", r);
        all.put("agreement", agreement);
        all.put("gradedAgreement", gradedAgreement);
        all.put("difference", difference);
        if (!performance.accuracy().whyUndefined().equals(Optional.of(Tally.NO_TRUTH))) {
            all.put("randomResponder", randomResponder);
            all.put("errorConsistency", errorConsistency);
            all.put("accuracy", performance.accuracy());
            all.put("dPrime", performance.dPrime());
            all.put("criterion", performance.criterion());
        }
        slope.ifPresent(fitted -> all.put("slope", fitted.estimate()));
        return Collections.unmodifiableMap(all);
    }
}
