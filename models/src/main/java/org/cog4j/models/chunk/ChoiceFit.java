package org.cog4j.models.chunk;

/**
 * How well a learner accounts for people's answers. Log likelihoods are in nats for each answer, so guessing scores −0.693.
 *
 * @param rule fitted to all answers
 * @param crossValidated the log likelihood of each participant's answers under the β of the others; or, for a single
 *     participant, of each trial's under that of the other trials
 * @param standardError that of the difference between this learner's {@code crossValidated} and the best one's
 */
public record ChoiceFit(
        String learner, ChoiceRule rule, double logLikelihood, double crossValidated, double standardError) {}
