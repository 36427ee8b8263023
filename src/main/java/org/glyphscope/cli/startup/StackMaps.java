package org.glyphscope.cli.startup;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Gives the classes of a jar the stack maps that compilers have written since Java 6. picocli is compiled for Java 5, and
 * JDK 25 leaves classes without them out of a start-up cache, which costs every command a sixth of its time.
 */
public final class StackMaps {
    private StackMaps() {}

    /** The argument is the jar, which is changed in place. Its classes must be on the class path. */
    public static void main(String[] arguments) throws IOException {
        ClassFile classFiles = ClassFile.of(
                ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                ClassFile.ClassHierarchyResolverOption.of(
                        ClassHierarchyResolver.ofClassLoading(ClassLoader.getSystemClassLoader())));
        ClassTransform withMaps = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
                .andThen(ClassTransform.endHandler(type -> type.withVersion(ClassFile.JAVA_8_VERSION, 0)));
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
                Stream<Path> files = Files.walk(jar.getPath(""))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                ClassModel type = classFiles.parse(file);
                if (type.majorVersion() < ClassFile.JAVA_6_VERSION) {
                    Files.write(file, classFiles.transformClass(type, withMaps));
                }
            }
        }
    }
}
