package org.cog4j.stimuli.room;

import org.cog4j.core.layout.Location;

/**
 * Where something stands on the floor, measured from the room's centre, and which way it faces.
 *
 * @param heading in degrees to the left of north
 */
record Stance(double east, double north, double heading) {
    /** Steps as it now faces, and then turns left. */
    Stance moved(double right, double forward, double turn) {
        return new Stance(
                east + cos() * right - sin() * forward, north + sin() * right + cos() * forward, heading + turn);
    }

    /** Returns where another appears from here, at a height above the eye. */
    Location sees(Stance other, double up) {
        double toEast = other.east - east;
        double toNorth = other.north - north;
        return new Location(cos() * toEast + sin() * toNorth, cos() * toNorth - sin() * toEast, up);
    }

    double distanceTo(Stance other) {
        return Math.sqrt((other.east - east) * (other.east - east) + (other.north - north) * (other.north - north));
    }

    double distanceToWalls() {
        return Room.SIDE / 2 - Math.max(Math.abs(east), Math.abs(north));
    }

    private double cos() {
        return StrictMath.cos(Math.toRadians(heading));
    }

    private double sin() {
        return StrictMath.sin(Math.toRadians(heading));
    }
}
