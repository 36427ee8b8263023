package org.glyphscope.format;

import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.MinimalPrettyPrinter;

/** How both JSON descriptors are spelled: one entry a line, so that a line number or a diff means something. */
final class JsonOutput {
    private JsonOutput() {}

    /** A document of one object, whose members {@code members} writes. */
    static byte[] document(Consumer<JsonGenerator> members) {
        ObjectWriteContext context = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new EntryPerLine();
            }
        };
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(context, text)) {
            json.writeStartObject();
            members.accept(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A whole number has no decimal point, since typed loaders refuse 12.0 for an integer. */
    static void number(JsonGenerator json, String key, double value) {
        if (value == (int) value) {
            json.writeNumberProperty(key, (int) value);
        } else {
            json.writeNumberProperty(key, value);
        }
    }

    private static final class EntryPerLine extends MinimalPrettyPrinter {
        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) {
            json.writeRaw(json.streamWriteContext().getNestingDepth() == 1 ? ",\n" : ",");
        }

        @Override
        public void beforeArrayValues(JsonGenerator json) {
            json.writeRaw(json.streamWriteContext().getNestingDepth() == 2 ? "\n" : "");
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) {
            json.writeRaw(',');
            beforeArrayValues(json);
        }
    }
}
