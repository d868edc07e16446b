package org.cog4j.stimuli.room;

import org.cog4j.core.layout.Location;

/**
 * The truth about an object in one frame.
 *
 * @param radius half its height and width
 * @param location of its centre
 * @param pose how far it is turned to the left of the camera's heading, from 0 to 360 degrees
 */
public record RoomObject(Shape shape, double radius, Location location, double pose) {}
