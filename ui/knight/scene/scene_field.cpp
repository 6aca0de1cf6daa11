#include "knight/scene/scene_field.h"

#include "formats/text/knight_text.h"

#include <QKeyEvent>

namespace linkleap {

SceneField::SceneField(SceneDocument& document, QString what, Write write, Read read)
    : document_(document), what_(std::move(what)), write_(std::move(write)), read_(std::move(read)) {
    connect(this, &QLineEdit::textEdited, this, [this] {
        typing_ = true;
        preview();
    });
    connect(&document, &SceneDocument::changed, this, [this] {
        if (!typing_) {
            showScene();
        }
    });
    connect(&document, &SceneDocument::settled, this, &SceneField::showScene);
    showScene();
}

void SceneField::showScene() {
    typing_ = false;
    if (const QString shown = write_(document_.scene()); shown != text()) {
        setText(shown);
        setCursorPosition(hasFocus() ? static_cast<int>(shown.size()) : 0);
    }
}

QString SceneField::preview() {
    QString cause;
    try {
        const Scene next = read_(document_.committed(), text());
        if (const auto fault = document_.preview(next)) {
            cause = describe(*fault, next);
        }
    } catch (const InputError& error) {
        cause = error.cause();
    }
    if (!cause.isEmpty()) {
        document_.cancelPreview();
    }
    return cause;
}

void SceneField::finish(bool keepsBadText) {
    if (!typing_) {
        return;
    }
    if (const QString cause = preview(); !cause.isEmpty()) {
        document_.refuse(cause);
        if (!keepsBadText) {
            showScene();
        }
        return;
    }
    const bool changes = document_.scene() != document_.committed();
    document_.commit(what_);
    showScene();
    if (changes) {
        emit applied();
    }
}

void SceneField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        finish(true);
    } else if (event->key() == Qt::Key_Escape && typing_) {
        document_.cancelPreview();
        showScene();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SceneField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        finish(false);
    }
}

// While nothing is being typed, undo and redo go to the scene and not to the text. So does Ctrl+E (Export
// Figure), which on X11 a text field would take for End.
bool SceneField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !typing_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_E)) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

} // namespace linkleap
