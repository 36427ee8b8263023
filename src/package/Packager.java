import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Makes the self-contained application from the built jars. {@code mvn -Pinstaller} runs it in the project's root. */
final class Packager {
    private static final Path SOURCES = Path.of("src", "package");
    private static final Path APP = Path.of("target", "app");
    private static final Path OUTPUT = Path.of("target", "installer");
    private static final Path STAGE = OUTPUT.resolve("stage");
    private static final Path RUNTIME = OUTPUT.resolve("runtime");
    private static final Path LAUNCHER = Path.of("src", "main", "launcher");
    private static final Path JVM_OPTIONS = LAUNCHER.resolve("jvm.options");
    private static final String NOTICES = "THIRD-PARTY.md";
    private static final Pattern LICENSE_NAME = Pattern.compile("(?i)(.*-)?(licen[sc]e|notice|ofl)(\\.txt)?");

    private Packager() {}

    /** The argument is the version. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (Files.exists(OUTPUT)) {
            PathUtils.deleteDirectory(OUTPUT, StandardDeleteOption.OVERRIDE_READ_ONLY);
        }
        List<Path> jars = stageJars();
        stageLicenses(jars);
        List<String> identity = List.of(
                "--name", "glyphscope",
                "--app-version", arguments[0],
                "--vendor", "Glyphscope",
                "--description", "Font and glyph atlas inspector",
                "--dest", OUTPUT.toString());
        String system = System.getProperty("os.name");
        boolean linux = system.startsWith("Linux");
        run("jpackage", identity, image(runtime(jars)), imageFor(system));
        if (linux) {
            installLauncher(OUTPUT.resolve("glyphscope"));
        }
        if (linux && Files.exists(Path.of("/usr/bin/dpkg-deb"))) {
            run("jpackage", identity, deb());
        }
        PathUtils.deleteDirectory(STAGE);
        PathUtils.deleteDirectory(RUNTIME, StandardDeleteOption.OVERRIDE_READ_ONLY);
        list(OUTPUT).forEach(made -> System.out.println("Made " + made));
    }

    /** Only the jars, since the checkout's launcher keeps its start-up caches beside them. */
    private static List<Path> stageJars() throws IOException {
        Files.createDirectories(STAGE);
        PathUtils.copyDirectory(APP.resolve("lib"), STAGE.resolve("lib"));
        List<Path> jars = new ArrayList<>(list(STAGE.resolve("lib")));
        jars.add(Files.copy(APP.resolve("glyphscope.jar"), STAGE.resolve("glyphscope.jar")));
        return jars;
    }

    /** Our notices, which must name every library, and each licence that a jar carries. */
    private static void stageLicenses(List<Path> jars) throws IOException {
        Path licenses = Files.createDirectories(STAGE.resolve("licenses"));
        String notices = Files.readString(Files.copy(SOURCES.resolve(NOTICES), licenses.resolve(NOTICES)));
        for (Path jar : jars) {
            String name = PathUtils.getBaseName(jar);
            if (!notices.contains("`" + name.split("-", 2)[0] + "`")) {
                throw new IllegalStateException(SOURCES.resolve(NOTICES) + " does not name " + name);
            }
            try (FileSystem contents = FileSystems.newFileSystem(jar);
                    Stream<Path> entries = Files.walk(contents.getPath(""))) {
                for (Path entry : entries.filter(Packager::isLicense).toList()) {
                    Path copy = licenses.resolve(name).resolve(entry.toString().replace("META-INF/", ""));
                    PathUtils.createParentDirectories(copy);
                    Files.copy(entry, copy);
                }
            }
        }
    }

    private static boolean isLicense(Path entry) {
        return Files.isRegularFile(entry)
                && LICENSE_NAME.matcher(entry.getFileName().toString()).matches();
    }

    /** A Java runtime with the modules that the jars need, and a class archive that fits our JVM options. */
    private static Path runtime(List<Path> jars) throws IOException, InterruptedException {
        String needed = run(
                "jdeps",
                List.of("--print-module-deps", "--ignore-missing-deps", "--multi-release", "24"),
                jars.stream().map(Path::toString).toList());
        // ICU's jar holds taglets for its own documentation. No class names the legacy encodings.
        String modules = needed.strip().replaceAll(",(jdk\\.javadoc|jdk\\.compiler)", "") + ",jdk.charsets";
        run(
                "jlink",
                List.of("--add-modules", modules, "--output", RUNTIME.toString()),
                List.of("--strip-debug", "--no-man-pages", "--no-header-files"));
        // jlink's own archives do not fit compact object headers.
        execute(RUNTIME.resolve("bin/java").toString(), "@" + JVM_OPTIONS, "-Xlog:disable", "-Xshare:dump");
        return RUNTIME;
    }

    /** Puts a script that starts the JVM as the checkout's does in place of jpackage's launcher, and records its caches. */
    private static void installLauncher(Path image) throws IOException, InterruptedException {
        Path app = image.resolve("lib/app");
        PathUtils.copyDirectory(LAUNCHER, Files.createDirectories(app.resolve("launcher")));
        PathUtils.copyDirectory(APP.resolve("natives"), Files.createDirectories(app.resolve("natives")));
        Path script = Files.copy(
                SOURCES.resolve("linux/glyphscope"),
                image.resolve("bin/glyphscope"),
                StandardCopyOption.REPLACE_EXISTING,
                StandardCopyOption.COPY_ATTRIBUTES);
        execute(script.toString(), "--record-caches");
    }

    private static void execute(String... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed.");
        }
    }

    private static List<String> image(Path runtime) throws IOException {
        List<String> options = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--input",
                STAGE.toString(),
                "--main-jar",
                "glyphscope.jar",
                "--runtime-image",
                runtime.toString()));
        for (String line : Files.readAllLines(JVM_OPTIONS)) {
            if (line.startsWith("-")) {
                options.addAll(List.of("--java-options", line));
            }
        }
        return options;
    }

    /** On Windows a program has a console or it does not, so the window gets a launcher of its own. */
    private static List<String> imageFor(String system) {
        if (system.startsWith("Windows")) {
            return List.of(
                    "--icon",
                    SOURCES.resolve("glyphscope.ico").toString(),
                    "--win-console",
                    "--add-launcher",
                    "glyphscope-window=" + SOURCES.resolve("window.properties"));
        }
        return system.startsWith("Mac")
                ? List.of(
                        "--icon",
                        SOURCES.resolve("glyphscope.icns").toString(),
                        "--mac-package-identifier",
                        "org.glyphscope")
                : List.of("--icon", Path.of("resources", "icon.png").toString());
    }

    private static List<String> deb() {
        return List.of(
                "--type",
                "deb",
                "--app-image",
                OUTPUT.resolve("glyphscope").toString(),
                "--resource-dir",
                SOURCES.resolve("linux").toString(),
                "--license-file",
                SOURCES.resolve(NOTICES).toString(),
                "--icon",
                Path.of("resources", "icon.png").toString(),
                "--linux-shortcut",
                "--linux-app-category",
                "graphics",
                "--linux-deb-maintainer",
                "root@localhost",
                // JavaFX and LWJGL load these from inside their jars, where jpackage does not look.
                "--linux-package-deps",
                "libgtk-3-0t64 | libgtk-3-0, libegl1, libgl1, libgl1-mesa-dri");
    }

    /** Runs one of the JDK's tools and returns what it printed. */
    @SafeVarargs
    private static String run(String tool, List<String>... options) {
        List<String> all = new ArrayList<>();
        for (List<String> some : options) {
            all.addAll(some);
        }
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        if (ToolProvider.findFirst(tool).orElseThrow().run(out, out, all.toArray(String[]::new)) != 0) {
            throw new IllegalStateException(tool + " failed:\n" + printed);
        }
        return printed.toString();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
