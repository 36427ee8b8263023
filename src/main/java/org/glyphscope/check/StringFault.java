package org.glyphscope.check;

import java.util.Map;
import org.glyphscope.strings.GameString;

/**
 * A string that a finding is about.
 *
 * @param problem a few words for a table's cell, such as "109 px too wide"
 * @param measured values by name, for scripts; lengths are pixels
 */
public record StringFault(GameString string, String problem, Map<String, Double> measured) {}
