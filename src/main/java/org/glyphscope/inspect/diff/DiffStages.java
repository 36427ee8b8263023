package org.glyphscope.inspect.diff;

import java.util.Optional;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.StringStages;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.Subject;

/** The stages that compare the open source, as the new, with the one that {@code --compare-with} names. Each is empty without one. */
public final class DiffStages {
    private static final Stage<Optional<Counterpart>> OLD = Stage.of("source to compare with", in -> {
        Inspection now = in.inspection();
        return now.settings().get(CompareSettings.COMPARE_WITH).map(name -> Counterpart.named(name, now));
    });

    private static final Stage<Optional<ComparedSets>> SETS =
            Stage.of("compared sets", in -> old(in.inspection()).map(old -> ComparedSets.of(old, in.inspection())));

    /** It stays the same while the sample is typed. */
    public static final Stage<Optional<AtlasDiff>> ATLASES = Stage.of(
            "difference of atlases",
            in -> in.get(SETS).map(sets -> new AtlasDiff(sets.old(), sets.now(), SourceDiff.anchor(in), in.job())));

    public static final Stage<Optional<SourceDiff>> DIFF = Stage.of(
            "difference of sources",
            in -> in.get(ATLASES)
                    .map(atlases ->
                            SourceDiff.of(atlases, in.get(StringStages.STRINGS).all(), in, in.job())));

    /** {@link #ATLASES} for a view that only marks it, and leaves it to another to say why there is none. */
    public static final Stage<Optional<AtlasDiff>> IF_COMPARABLE = Stage.of("difference, if any can be had", in -> {
        try {
            return in.inspection().get(ATLASES);
        } catch (BadInputException _) {
            return Optional.empty();
        }
    });

    private DiffStages() {}

    /** The inspection of the source to compare with. */
    static Optional<Inspection> old(Inspection now) {
        return now.get(OLD).map(old -> now.beside(old.cacheName(), old.settings()));
    }

    /**
     * Opens the source to compare with, and so learns its files.
     *
     * @throws BadInputException when it cannot be opened
     */
    public static Optional<Subject> open(Inspection now) {
        return old(now).map(old -> old.get(SourceStages.SUBJECT));
    }
}
