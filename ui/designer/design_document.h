#pragma once

#include "linkup/rules/board.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace linkleap {

/// The board being designed, with its history and its file.
class DesignDocument : public QObject {
    Q_OBJECT

public:
    /// A state of the board. It never changes, so the history and the workers share it.
    using Snapshot = std::shared_ptr<const Board>;

    /// Edits of one field, made in a row, are one undo step.
    enum class Field : std::int8_t { None = -1, Name, Segments, Width, Height };

    explicit DesignDocument(QObject* parent);
    ~DesignDocument() override;

    const Board& board() const { return *board_; }
    const Snapshot& snapshot() const { return board_; }
    QUndoStack& history() { return history_; }

    /// One undo step, unless it changes nothing.
    void edit(Board board, const QString& description, Field field = Field::None);
    /// The same for the result of a drag or a search. It keeps the name, which may have been typed meanwhile.
    void editPuzzle(Board board, const QString& description);
    /// Starts a new history. `path` is empty unless the board is that file's, in the standard form.
    void replace(Board board, const QString& path = {});

    const QString& path() const { return path_; }
    bool isModified() const { return !history_.isClean(); }
    /// `written` is what the file now holds. If the design has changed since, it is still unsaved.
    void markSaved(const QString& path, const Snapshot& written);
    void markUnsaved() { history_.resetClean(); }

signals:
    /// The cells or the rules changed. It comes just before `changed`.
    void puzzleChanged();
    /// The board, its name, its file or its being saved changed.
    void changed();

private:
    class Edit;

    void show(Snapshot board);

    Snapshot board_;
    QUndoStack history_;
    QString path_;
};

/// Whether the boards differ in nothing but their names.
bool isSamePuzzle(const Board& a, const Board& b);

} // namespace linkleap
