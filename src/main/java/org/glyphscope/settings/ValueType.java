package org.glyphscope.settings;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.Argb;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** How a setting's value is spelled and checked. The window picks a control by it. */
public sealed interface ValueType<T> {
    /** @throws BadInputException when the words spell no value in range */
    T parse(List<String> words);

    /** The words that {@link #parse} reads back; none for an absent value or an empty list. */
    List<String> print(T value);

    /** A value as the window shows it. */
    default String label(T value) {
        return String.join(",", print(value));
    }

    /** As {@link #parse}, with the setting's name at the head of a refusal. */
    default T parseAfter(Wording setting, List<String> words) {
        try {
            return parse(words);
        } catch (BadInputException e) {
            throw new BadInputException(Wording.of(setting, ": ", e.wording()), e);
        }
    }

    /** Whether repeating the option adds to its value. Otherwise the last one counts. */
    default boolean accumulates() {
        return this instanceof Many || word() instanceof Items;
    }

    /** The type of each word. */
    Single<?> word();

    /** A value of one word. Given twice, the last counts. */
    sealed interface Single<T> extends ValueType<T> {
        T read(String word);

        default String write(T value) {
            return value.toString();
        }

        /** As {@link #read}, for a command's own option. */
        default T readAfter(String option, String word) {
            return parseAfter(Wording.of(option), List.of(word));
        }

        /** What stands for the word in {@code --help}. */
        String placeholder();

        @Override
        default T parse(List<String> words) {
            if (words.isEmpty()) {
                throw new BadInputException("A value is missing.");
            }
            return read(words.getLast());
        }

        @Override
        default List<String> print(T value) {
            return List.of(write(value));
        }

        @Override
        default Single<?> word() {
            return this;
        }
    }

    record Maybe<T>(Single<T> word) implements ValueType<Optional<T>> {
        @Override
        public Optional<T> parse(List<String> words) {
            return Optional.of(word.parse(words));
        }

        @Override
        public List<String> print(Optional<T> value) {
            return value.map(word::print).orElse(List.of());
        }

        @Override
        public String label(Optional<T> value) {
            return value.map(word::label).orElse("");
        }
    }

    /** A list. Unless its items may have commas of their own, one word may hold several with commas between. */
    record Many<T>(Single<T> word) implements ValueType<List<T>> {
        @Override
        public List<T> parse(List<String> words) {
            boolean whole = word instanceof File
                    || word instanceof Text
                    || word.placeholder().contains(",");
            return words.stream()
                    .flatMap(each -> whole ? Stream.of(each) : Stream.of(each.split(",", -1)))
                    .map(word::read)
                    .toList();
        }

        @Override
        public List<String> print(List<T> values) {
            return values.stream().map(word::write).toList();
        }

        @Override
        public String label(List<T> values) {
            return String.join(", ", values.stream().map(word::label).toList());
        }
    }

    record Flag() implements Single<Boolean> {
        @Override
        public Boolean read(String word) {
            return new Choice<>(List.of(true, false), String::valueOf).read(word);
        }

        @Override
        public String placeholder() {
            return "true|false";
        }
    }

    /** {@code unit} is shown beside the number, such as "px", and may be empty. */
    record Whole(int least, int most, String unit) implements Single<Integer> {
        @Override
        public Integer read(String word) {
            double value = new Decimal(least, most, 1, unit).read(word);
            if (value != (int) value) {
                throw new BadInputException("'" + word + "' is not a whole number.");
            }
            return (int) value;
        }

        @Override
        public String placeholder() {
            return unit.equals("px") ? "PX" : "N";
        }
    }

    /** {@code step} is what an arrow key adds in the window. */
    record Decimal(double least, double most, double step, String unit) implements Single<Double> {
        @Override
        public Double read(String word) {
            String digits = word.strip();
            double value = digits.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
                    ? Double.parseDouble(digits)
                    : Double.NaN;
            if (!(value >= least && value <= most)) {
                throw new BadInputException(
                        "'" + word + "' is not a number from " + write(least) + " to " + write(most) + ".");
            }
            return value;
        }

        @Override
        public String write(Double value) {
            return Words.number(value, 6);
        }

        @Override
        public String placeholder() {
            return unit.equals("px") ? "PX" : "N";
        }
    }

    /**
     * One of a few values, in any letter case.
     *
     * @param naming a value's id, for the command line and projects
     * @param labelling its name in the window
     */
    record Choice<T>(List<T> values, Function<T, String> naming, Function<T, String> labelling, String placeholder)
            implements Single<T> {
        /** Each label is the id as words: "in-layer" gives "In layer". */
        public Choice(List<T> values, Function<T, String> naming) {
            this(
                    values,
                    naming,
                    naming.andThen(Choice::asWords),
                    String.join("|", values.stream().map(naming).toList()));
        }

        public static <E extends Enum<E>> Choice<E> of(Class<E> type) {
            return new Choice<>(List.of(type.getEnumConstants()), Words::id);
        }

        public Choice<T> labelled(Function<T, String> labels) {
            return new Choice<>(values, naming, labels, placeholder);
        }

        /** Other labels for some of the values. */
        Choice<T> labelled(Map<T, String> labels) {
            return labelled(value -> labels.getOrDefault(value, labelling.apply(value)));
        }

        /** For values that are too many to list in {@code --help}. */
        public Choice<T> withPlaceholder(String word) {
            return new Choice<>(values, naming, labelling, word);
        }

        /** These values, after "auto" for none of them. */
        Choice<Optional<T>> orAuto() {
            List<Optional<T>> all = Stream.concat(
                            Stream.of(Optional.<T>empty()), values.stream().map(Optional::of))
                    .toList();
            return new Choice<>(all, value -> value.map(naming).orElse("auto"))
                    .labelled(value -> value.map(labelling).orElse("Automatic"));
        }

        @Override
        public T read(String word) {
            for (T value : values) {
                if (write(value).equalsIgnoreCase(word.strip())) {
                    return value;
                }
            }
            throw new BadInputException("'" + word + "' is not one of "
                    + String.join(", ", values.stream().map(naming).toList()) + ".");
        }

        @Override
        public String write(T value) {
            return naming.apply(value);
        }

        @Override
        public String label(T value) {
            return labelling.apply(value);
        }

        private static String asWords(String id) {
            return Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
        }
    }

    /** A CSS hex colour, as {@link Argb}. */
    record Color() implements Single<Integer> {
        @Override
        public Integer read(String word) {
            return Argb.parse(word);
        }

        @Override
        public String write(Integer argb) {
            return Argb.css(argb);
        }

        @Override
        public String placeholder() {
            return "COLOR";
        }
    }

    record Text() implements Single<String> {
        @Override
        public String read(String word) {
            return word;
        }

        @Override
        public String placeholder() {
            return "TEXT";
        }
    }

    /** Items with commas between, which the stage that uses them reads. Given twice, both count. */
    record Items(String placeholder) implements Single<String> {
        @Override
        public String read(String word) {
            return word.strip();
        }

        @Override
        public String parse(List<String> words) {
            return String.join(",", words.stream().map(this::read).toList());
        }
    }

    /**
     * An absolute path. A project file stores it relative to itself.
     *
     * @param orFamily whether a bare name that is no file's stands for an installed family. It is then left relative
     */
    record File(boolean orFamily) implements Single<Path> {
        public static final File FONT = new File(true);

        public File() {
            this(false);
        }

        /** Whether a value of {@link #FONT} is the name of a family. */
        public static boolean isFamily(Path value) {
            return !value.isAbsolute();
        }

        @Override
        public Path read(String word) {
            try {
                Path path = Path.of(word);
                boolean bare = word.equals(String.valueOf(path.getFileName()));
                return orFamily && bare && !Files.exists(path)
                        ? path
                        : path.toAbsolutePath().normalize();
            } catch (InvalidPathException e) {
                throw new BadInputException("'" + word + "' cannot be a file's name on this system.", e);
            }
        }

        @Override
        public String placeholder() {
            return "FILE";
        }
    }

    /** A character and the file of its picture. A project file stores the path relative to itself. */
    record Picture() implements Single<ImageGlyph> {
        @Override
        public ImageGlyph read(String word) {
            return ImageGlyph.read(word);
        }

        @Override
        public String write(ImageGlyph value) {
            return value.spelled();
        }

        @Override
        public String placeholder() {
            return "CHAR=FILE[,height=PX][,bottom=PX]";
        }
    }

    /** Any other spelling. {@code reader} throws {@link BadInputException} for a word that it cannot use. */
    record Custom<T>(
            String placeholder, Function<String, T> reader, Function<T, String> writer, Function<T, String> labelling)
            implements Single<T> {
        /** The window shows the spelling itself. */
        public Custom(String placeholder, Function<String, T> reader, Function<T, String> writer) {
            this(placeholder, reader, writer, writer);
        }

        @Override
        public String label(T value) {
            return labelling.apply(value);
        }

        @Override
        public T read(String word) {
            return reader.apply(word.strip());
        }

        @Override
        public String write(T value) {
            return writer.apply(value);
        }
    }
}
