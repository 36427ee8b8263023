# How the checkout's launcher and the installed one on Linux start the JVM. Each sets three folders before it calls
# these functions: $jdk, $app with the jars and the start-up caches, and $launcher with this file.

caching=-XX:AOTCache

# In the C locale Java would garble every argument and file name that is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# Replaces this shell with Glyphscope.
start() {
    command=${1:-}
    set -- -jar "$app/glyphscope.jar" "$@"
    case $command in
        atlas)
            # Plain glyphs take their time in FreeType and zlib, and are done before the optimizing compiler pays.
            case $* in *sdf* | *--fill* | *--edge* | *--shadow* | *.glyphscope*) ;; *) set -- -XX:TieredStopAtLevel=1 "$@" ;; esac
            become_java atlas "$@"
            ;;
        metrics | render | check | diff | shader | string-texture | bench | -h | --help | -V | --version)
            become_java commands "$@"
            ;;
        *) become_java window "$@" ;;
    esac
}

# Makes the jars fit for a start-up cache.
prepare_jars() {
    "$jdk/bin/java" -cp "$app/glyphscope.jar" org.glyphscope.cli.startup.StackMaps "$app"/lib/picocli-*.jar \
        >"$app/picocli.log" 2>&1 </dev/null || true
}

# A start-up cache only saves time, so Glyphscope runs without one that could not be made.
record_caches() (
    rm -f "$app"/*.aot
    # The caches are made for the usual run, whatever options this one has.
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    caching=-XX:AOTCacheOutput
    for each in atlas commands window; do
        become_java "$each" -cp "$app/glyphscope.jar" org.glyphscope.cli.startup.AotTraining "$each" \
            >"$app/$each.log" 2>&1 </dev/null &
    done
    wait
)

# Replaces this shell with the JVM. The first argument is "atlas", "commands" or "window". All that this adds to
# jvm.options only saves time or memory, and gives way to the user's options, since a JVM that is given both would not start.
become_java() {
    profile=$1
    shift
    if ! user_sets '-XX:?Use*GC' -Xm HeapSize; then
        # A cache fits only one size of reference, which would otherwise depend on the machine's memory.
        set -- -XX:+UseCompressedOops "$@"
        [ "$profile" = window ] || set -- -XX:+UseSerialGC -Xms192m -Xmn96m "$@" # No collector threads beside the workers.
    fi
    # A loop over all glyphs runs once, and would be interpreted for its first 60,000 turns.
    set -- -XX:Tier3BackEdgeThreshold=2000 "$@"
    # On two cores the optimizing compiler takes the time from the work, so it is kept to the code where it pays.
    [ "$profile" = commands ] || set -- -XX:CompilerDirectivesFile="$launcher/$profile.json" -XX:-DisplayVMOutput "$@"
    user_sets -Xshare SharedArchive SharedClassList ArchiveClassesAtExit -XX:AOT ||
        set -- "$caching=$app/$profile.aot" "$@"
    # The C library keeps what FreeType and the OpenGL driver have freed, until it is asked for it.
    [ "$profile" != window ] || set -- -XX:TrimNativeHeapInterval=2000 "$@"
    # LWJGL would otherwise compare its unpacked libraries with those in its jars at every start.
    [ ! -f "$app/natives/libfreetype.so" ] ||
        set -- -Dorg.lwjgl.libname="$app/natives/liblwjgl.so" -Dorg.lwjgl.freetype.libname="$app/natives/libfreetype.so" "$@"
    # JDK 25 mislinks cached adapters, with a warning, and they save next to nothing.
    exec "$jdk/bin/java" "@$launcher/jvm.options" -Xlog:disable -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching "$@"
}

# Whether the user's own JVM options match a pattern, or name a file of options that might.
user_sets() {
    own="${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}"
    for pattern in "$@" @ -XX:VMOptionsFile -XX:Flags; do
        case $own in *$pattern*) return 0 ;; esac
    done
    return 1
}
