package org.cog4j.stimuli.tower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.cog4j.core.random.Seed;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TowerTest {
    @Test
    void theWorstJunctionDecides() {
        // The top block is safe on the middle one, but together they overhang the bottom one.
        Tower tower = Tower.inPlane(2, 0, 0.8, 1.6);
        assertThat(tower.margin()).isCloseTo(0.2, within(1e-12));
        assertThat(tower.falls()).isTrue();
    }

    @Test
    void aCounterweightSavesABlockThatWouldFallAlone() {
        assertThat(Tower.inPlane(1, 0, 0.6).falls()).isTrue();
        assertThat(Tower.inPlane(1, 0, 0.6, 0.2).margin()).isCloseTo(-0.1, within(1e-12));
    }

    @Test
    void theHarmonicStackIsJustBalanced() {
        Tower tower = Tower.inPlane(24, 0, 3, 7, 13, 25);
        assertThat(tower.margin()).isZero();
        assertThat(tower.falls()).isFalse();
    }

    @Test
    void aTurnedSupportReachesFurtherAtItsCorners() {
        Block above = new Block(0.6, 0, 0);
        assertThat(Tower.of(1, List.of(new Block(0, 0, 45), above)).margin())
                .isCloseTo(0.6 * Math.sqrt(0.5) - 0.5, within(1e-12));
        assertThat(Tower.of(1, List.of(new Block(0, 0, 0), new Block(0, -0.6, 45)))
                        .margin())
                .isCloseTo(0.1, within(1e-12));
    }

    /** Turns the blocks' places as the renderer turns a body, so physics and pictures agree on the sense of a turn. */
    @Property(tries = 200, seed = "3")
    void turningTheWholeTowerKeepsItsMargin(
            @ForAll long seed, @ForAll @DoubleRange(min = -180, max = 180) double angle) {
        Tower tower =
                Towers.of(10, Seed.of(seed)).withJitter(Jitter.DEPTH_AND_TURN).get(7);
        List<Block> turned = tower.blocks().stream()
                .map(block -> {
                    Vector3d place = new Vector3d(block.x(), 0, -block.depth()).rotateY(Math.toRadians(angle));
                    return new Block(place.x, -place.z, block.turn() + angle);
                })
                .toList();
        assertThat(Tower.of(tower.side(), turned).margin()).isCloseTo(tower.margin(), within(1e-9));
    }

    @Test
    void aStraightColumnTopplesWhenTheTangentOfTheTiltPassesItsWidthOverItsHeight() {
        Disturbance still = Disturbance.shifting(new double[0], new double[0]);
        double critical = Math.toDegrees(Math.atan(1.0 / 3));
        Tower column = Tower.inPlane(0.4, 0, 0, 0, 0);
        assertThat(column.margin(still.tilting(critical, 0))).isCloseTo(0, within(1e-12));
        assertThat(column.margin(still.tilting(0, -critical))).isCloseTo(0, within(1e-12));
    }

    @Test
    void shiftsAreInSides() {
        Disturbance shift = Disturbance.shifting(new double[] {-0.25, 0.5}, new double[0]);
        assertThat(Tower.inPlane(2, 0, 0).margin(shift)).isEqualTo(0.5);
    }

    @Test
    void impossibleTowersAreRefused() {
        assertThatThrownBy(() -> Tower.inPlane(1, 0)).hasMessageContaining("not 1");
        assertThatThrownBy(() -> Tower.inPlane(0, 0, 0)).hasMessageContaining("side");
        assertThatThrownBy(() -> Tower.inPlane(1, 0, Double.NaN)).hasMessageContaining("x NaN");
    }
}
