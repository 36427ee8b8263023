package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
    @Test
    void lostAndApproximatedCharactersComeBack() {
        String[] received = {"render", "C:\\?? ?\\a.ttf", "--text", "Lódz ???"};
        List<String> typed = List.of("java", "-jar", "g.jar", "render", "C:\\日本 語\\a.ttf", "--text", "Łódź 𩸽?");

        assertThat(WindowsArguments.restored(received, typed)).containsExactlyElementsOf(typed.subList(3, 7));
    }

    @Test
    void expandedWildcardsStayExpanded() {
        String[] received = {"check", "a.fnt", "b.fnt", "--text", "?"};
        List<String> typed = List.of("java", "-jar", "g.jar", "check", "*.fnt", "--text", "語");

        assertThat(WindowsArguments.restored(received, typed))
                .containsExactly("check", "a.fnt", "b.fnt", "--text", "語");
    }
}
