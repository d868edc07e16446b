package org.cog4j.stimuli.room;

/** An object that slides over the floor and spins, both at a steady rate for each frame. */
record Mover(Shape shape, double radius, int texture, Stance start, double toEast, double toNorth, double spin) {
    Stance at(double frame) {
        return new Stance(
                start.east() + frame * toEast, start.north() + frame * toNorth, start.heading() + frame * spin);
    }
}
