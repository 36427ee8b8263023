package org.glyphscope.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.glyphscope.ui.model.Dialogs;

/** Stands in for the system's dialogs, which the headless screen lacks. With no answer ready, the user cancels. */
public final class ScriptedDialogs implements Dialogs {
    private final Queue<Path> files = new ConcurrentLinkedQueue<>();
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private final AtomicInteger questions = new AtomicInteger();
    private final AtomicBoolean replaces = new AtomicBoolean();
    private final Queue<Path> browsed = new ConcurrentLinkedQueue<>();
    private volatile String suggestion = "";

    /** The name that the last dialog for saving proposed. */
    public String suggestion() {
        return suggestion;
    }

    public void willChoose(Path file) {
        files.add(file);
    }

    public void willAnswer(Answer answer) {
        answers.add(answer);
    }

    /** Agrees to the next question about replacing a file. */
    public void willReplace() {
        replaces.set(true);
    }

    /** The pages that were handed to the browser. */
    public List<Path> browsed() {
        return List.copyOf(browsed);
    }

    /** How often the user was asked about unsaved work. */
    public int questions() {
        return questions.get();
    }

    @Override
    public Optional<Path> chooseToOpen(String title) {
        return Optional.ofNullable(files.poll());
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName) {
        suggestion = suggestedName;
        return Optional.ofNullable(files.poll());
    }

    @Override
    public void showInBrowser(Path page) {
        browsed.add(page);
    }

    @Override
    public boolean askToReplace(Path file) {
        return replaces.getAndSet(false);
    }

    @Override
    public Optional<Answer> askToSave(String name, boolean withFixes) {
        questions.incrementAndGet();
        return Optional.ofNullable(answers.poll());
    }
}
