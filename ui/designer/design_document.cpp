#include "designer/design_document.h"

namespace linkleap {

class DesignDocument::Edit : public QUndoCommand {
public:
    Edit(DesignDocument& document, Snapshot after, const QString& description, Field field)
        : QUndoCommand(description), document_(document), before_(document.board_), after_(std::move(after)),
          field_(field) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return static_cast<int>(field_); }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        setObsolete(*after_ == *before_);
        return true;
    }

private:
    DesignDocument& document_;
    Snapshot before_;
    Snapshot after_;
    Field field_;
};

DesignDocument::DesignDocument(QObject* parent) : QObject(parent), board_(std::make_shared<Board>(14, 10)) {
    history_.setUndoLimit(500); // 128 MB on the largest board
    connect(&history_, &QUndoStack::cleanChanged, this, &DesignDocument::changed);
}

// A QUndoStack emits signals from its destructor, when their receivers may be gone.
DesignDocument::~DesignDocument() {
    history_.blockSignals(true);
}

void DesignDocument::edit(Board board, const QString& description, Field field) {
    if (board != *board_) {
        history_.push(new Edit(*this, std::make_shared<Board>(std::move(board)), description, field));
    }
}

void DesignDocument::editPuzzle(Board board, const QString& description) {
    board.name = board_->name;
    edit(std::move(board), description);
}

void DesignDocument::replace(Board board, const QString& path) {
    path_ = path;
    board_ = std::make_shared<Board>(std::move(board));
    emit puzzleChanged();
    history_.clear();
    history_.setClean(); // clear() leaves an empty history as it is, even one marked unsaved
    emit changed();
}

void DesignDocument::markSaved(const QString& path, const Snapshot& written) {
    path_ = path;
    if (*written == *board_) {
        history_.setClean();
    } else {
        history_.resetClean();
    }
    emit changed();
}

void DesignDocument::show(Snapshot board) {
    const Snapshot before = std::exchange(board_, std::move(board));
    if (!isSamePuzzle(*before, *board_)) {
        emit puzzleChanged();
    }
    emit changed();
}

bool isSamePuzzle(const Board& a, const Board& b) {
    if (a.name == b.name) {
        return a == b;
    }
    Board renamed = a;
    renamed.name = b.name;
    return renamed == b;
}

} // namespace linkleap
