#pragma once

#include "design/design.h"

#include <QObject>
#include <QUndoStack>

#include <memory>
#include <optional>

namespace linkleap {

/// The board or pack being designed, with its history and its file.
class DesignDocument : public QObject {
    Q_OBJECT

public:
    using Snapshot = Design::Snapshot;

    /// Edits of one field, made in a row, are one undo step.
    enum class Field : std::int8_t { None = -1, Name, Message, Tip, Title, Author, Segments, Width, Height };

    explicit DesignDocument(QObject* parent);
    ~DesignDocument() override;

    const Design& design() const { return design_; }
    bool isPack() const { return design_.pack.has_value(); }
    /// The one on the canvas.
    const Board& board() const { return *design_.board(); }
    const Snapshot& snapshot() const { return design_.board(); }
    QUndoStack& history() { return history_; }

    /// One undo step, unless it changes nothing.
    void edit(Board board, const QString& description, Field field = Field::None);
    void edit(Design design, const QString& description, Field field = Field::None);
    /// The same for the result of a drag or a search. It keeps the name and the message, which may have been
    /// typed meanwhile.
    void editPuzzle(Board board, const QString& description);
    /// Starts a new history. `path` is empty unless the board is that file's, in the standard form.
    void replace(Design design, const QString& path = {});
    void replace(Board board, const QString& path = {}) { replace(Design::of(std::move(board)), path); }
    /// It is no edit, but undoing one turns back to its level.
    void turnToLevel(int level);

    const QString& path() const { return path_; }
    bool isModified() const { return !history_.isClean(); }
    /// `written` is what the file now holds. If the design has changed since, it is still unsaved.
    void markSaved(const QString& path, const Design& written);
    void markUnsaved() { history_.resetClean(); }

signals:
    /// The cells or the rules changed. It comes just before `changed`.
    void puzzleChanged();
    /// The design, its level, its file or its being saved changed.
    void changed();
    /// `replaced` is the edition of it that the file held before, if any.
    void packSaved(const linkleap::Pack& pack, const std::optional<linkleap::Pack>& replaced);

private:
    class Edit;

    void show(Design design);

    Design design_;
    QUndoStack history_;
    QString path_;
    /// The design when it was last opened or saved.
    Design filed_;
};

/// Whether the boards differ in nothing but their names and messages.
bool isSamePuzzle(const Board& a, const Board& b);

} // namespace linkleap
