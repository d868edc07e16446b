package org.cog4j.metrics.behaviour;

/**
 * One participant's results.
 *
 * @param agreement Pearson's r between their answers and the others' mean answers, over the stimuli that they and
 *     someone else answered. Repeated answers to a stimulus are averaged first.
 */
public record ParticipantAgreement(String name, Performance performance, Estimate agreement) {}
