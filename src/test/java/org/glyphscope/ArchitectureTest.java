package org.glyphscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the top down, as docs/architecture.md has them. */
    private static final List<String> LAYERS = List.of(
            "cli",
            "ui",
            "report",
            "inspect",
            "project",
            "check",
            "stage",
            "settings",
            "diff",
            "subject",
            "freetype",
            "gl",
            "engine",
            "game",
            "draw",
            "text",
            "strings",
            "format",
            "atlas",
            "pack",
            "field",
            "paint",
            "font",
            "image",
            "io",
            "unicode",
            "error",
            "words",
            "statistics",
            "system",
            "job");

    private static final int MOST_CLASSES_IN_A_PACKAGE = 20;

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.glyphscope");

    @Test
    void packagesDependOnlyDownwards() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(own(LAYERS.get(layer)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(0, layer).stream()
                            .map(ArchitectureTest::own)
                            .toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void everyPackageHasALayer() {
        assertThat(PRODUCT.getPackage("org.glyphscope").getSubpackages())
                .allSatisfy(found -> assertThat(found.getRelativeName()).isIn(LAYERS));
    }

    /** A package is set against every other, its own parent too, and so is each branch against its siblings. */
    @Test
    void thereIsNoCycleAtAnyDepth() {
        slices().matching("org.glyphscope.(**)").should().beFreeOfCycles().check(PRODUCT);
        for (JavaPackage parent : PRODUCT.getPackage("org").getSubpackagesInTree()) {
            slices().matching(parent.getName() + ".(*)..")
                    .should()
                    .beFreeOfCycles()
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void noPackageIsCrowded() {
        assertThat(topLevelTypes().collect(groupingBy(JavaClass::getPackageName, counting())))
                .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(MOST_CLASSES_IN_A_PACKAGE));
    }

    @Test
    void noTwoTopLevelTypesShareAName() {
        assertThat(topLevelTypes().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
    }

    @Test
    void eachToolkitStaysInItsAdapter() {
        confine("javafx..", "ui");
        confine("picocli..", "cli");
        confine("org.lwjgl.opengl..", "gl");
        confine("org.lwjgl.util.freetype..", "freetype");
        confine("org.lwjgl.util.harfbuzz..", "freetype");
        confine("org.lwjgl.util.msdfgen..", "field");
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.getPackage("org.glyphscope").getSubpackagesInTree())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }

    private static Stream<JavaClass> topLevelTypes() {
        return PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"));
    }

    private static void confine(String toolkit, String adapter) {
        noClasses()
                .that()
                .resideOutsideOfPackage(own(adapter))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(toolkit)
                .check(PRODUCT);
    }

    private static String own(String layer) {
        return "org.glyphscope." + layer + "..";
    }
}
