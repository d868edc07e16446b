package org.cog4j.metrics.behaviour;

import java.util.Optional;
import org.cog4j.core.choice.Predictions;

/**
 * How one model compares with people.
 *
 * @param predictions the model's predictions, in the order of the trials' stimuli
 * @param r Pearson's r between its values and the share of people who say yes, with a percentile interval from a
 *     bootstrap of the stimuli. {@link Ceiling#upperBound} bounds it.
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
}
