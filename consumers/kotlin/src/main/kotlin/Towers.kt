import org.cog4j.core.choice.Trials
import org.cog4j.core.random.Seed
import org.cog4j.metrics.behaviour.Performance
import org.cog4j.models.tower.NoisySimulation
import org.cog4j.stimuli.tower.Towers

/** Shows that a simulator of physics judges towers worse as its view of the blocks grows noisier. */
fun main() {
    val towers = Towers.of(200, Seed.of(1))
    for (noise in listOf(0.0, 0.1, 0.3)) {
        val observer = NoisySimulation.of(noise)
        val trials = Trials.builder()
        for ((label, tower) in towers.labels().zip(towers.asList())) {
            trials.add("simulator", label, observer.probability(tower) > 0.5, tower.falls())
        }
        println("Noise $noise: accuracy ${Performance.of(trials.build()).accuracy().value()}")
    }
}
