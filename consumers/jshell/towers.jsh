// Draws a tower, and asks whether towers that are alike in stability share their outcome.
import org.cog4j.core.random.Seed;
import org.cog4j.metrics.rsa.*;
import org.cog4j.stimuli.tower.*;

var towers = Towers.of(40, Seed.of(1));
towers.images().get(0).write(Path.of("tower.png"));

var outcomes = RdmEstimator.euclidean().estimate(towers.outcomes());
var margins = RdmEstimator.euclidean().estimate(towers.measure(Tower::margin));
System.out.printf(Locale.ROOT, "Margins against outcomes: %.2f%n", RdmComparator.RHO_A.compare(margins, outcomes));
