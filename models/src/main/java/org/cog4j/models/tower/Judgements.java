package org.cog4j.models.tower;

import org.cog4j.core.io.InvalidInputException;
import org.cog4j.stimuli.tower.Tower;

/**
 * How one tower was judged.
 *
 * @param falls how many answers were "it falls"
 * @param answers how many answers there were
 */
public record Judgements(Tower tower, int falls, int answers) {
    public Judgements {
        if (answers < 1 || falls < 0 || falls > answers) {
            throw new InvalidInputException(
                    "a tower cannot be judged to fall in " + falls + " of " + answers + " answers");
        }
    }
}
