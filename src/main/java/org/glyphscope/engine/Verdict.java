package org.glyphscope.engine;

import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/**
 * What one engine does with a file. It names the first problem that stops the load, or else the first misreading.
 *
 * @param simplyLoads whether it loads, and there is nothing more to say
 * @param line counts from 1; 0 when no line is to blame
 * @param reason a sentence that starts with the engine's name
 * @param adviceWording what to change; empty when the file loads
 * @param export the format of the export that was judged in place of a font; null for a file that was opened
 * @param usage what was assumed of the game
 */
public record Verdict(
        Engine engine,
        Kind outcome,
        boolean simplyLoads,
        int line,
        String reason,
        Wording adviceWording,
        @Nullable DescriptorFormat export,
        Usage usage) {
    /** From best to worst. */
    public enum Kind {
        LOADS,
        /** The descriptor loads, and Glyphscope could not read a page that the engine may well read. */
        UNKNOWN,
        /** It loads without an error, and draws something other than the file means. */
        MISREADS,
        REFUSES
    }

    /** The advice as the window shows it. */
    public String advice() {
        return adviceWording.plain();
    }

    /** The reason, and what it rests on if the engine was not run. */
    public String explanation() {
        return engine.isRunInTests() ? reason : reason + " This rests on reading its source.";
    }

    /** The explanation, for a place where nothing else says what was judged. */
    public String sentence() {
        return export == null ? explanation() : "For the export as " + export.title() + ": " + explanation();
    }

    /** The same verdict, about a font whose export this was. */
    public Verdict onExport(DescriptorFormat format) {
        return new Verdict(engine, outcome, simplyLoads, 0, reason, adviceWording, format, usage);
    }
}
