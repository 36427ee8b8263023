package org.glyphscope.game.replay;

import org.glyphscope.game.spot.Axis;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;

/**
 * A screenshot that is being searched.
 *
 * @param axis the one along which pixels are compared
 */
public record Shot(Pixels pixels, Axis axis, Job job) {}
