package org.glyphscope.diff;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.Shared;
import org.glyphscope.SystemTest;
import org.glyphscope.cli.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The atlases of shipped games against copies of themselves. */
@SystemTest
class ShippedCopiesTest {
    /** A copy's name and options. JSON holds any number, so each atlas has at least that copy. */
    private static final List<String> COPIES = List.of(
            "repacked.json --format json --spacing 3",
            "text.fnt --format text --page-format rgba",
            "premultiplied.xml --format xml --page-format premultiplied --spacing 2",
            "gray.fnt --format binary --page-format gray",
            "ems.json --format msdf-json");

    /** How an export says that its format cannot hold the atlas's numbers, or the meaning of its texels. */
    private static final List<String> LOSSES = List.of("whole pixels only", "distanceRangeMiddle");

    @TempDir
    Path folder;

    static Stream<String> descriptors() {
        return Shared.table("shipped/index.tsv").stream().map(row -> row.get("descriptor"));
    }

    @ParameterizedTest
    @MethodSource("descriptors")
    void aRepackedOrConvertedCopyIsNoDifference(String descriptor) {
        Path original = Shared.file("shipped/" + descriptor);
        Map<String, String> outcomes = new LinkedHashMap<>();
        for (String copy : COPIES) {
            List<String> words = List.of(copy.split(" ", -1));
            Path file = folder.resolve(words.getFirst());
            Run export = Run.of(Stream.concat(
                            Stream.of("atlas", original, "-o", file),
                            words.stream().skip(1))
                    .toArray());
            if (export.exitCode() == 0 && LOSSES.stream().noneMatch(export.err()::contains)) {
                Run diff = Run.of("diff", original, file);
                outcomes.put(words.getFirst(), diff.exitCode() == 0 ? "same" : diff.err() + diff.out());
            }
        }

        assertThat(outcomes).as(descriptor).containsKey("repacked.json");
        assertThat(outcomes.values()).as("%s: %s", descriptor, outcomes).containsOnly("same");
    }
}
