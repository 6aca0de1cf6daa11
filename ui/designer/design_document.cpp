#include "designer/design_document.h"

namespace linkleap {

class DesignDocument::Edit : public QUndoCommand {
public:
    Edit(DesignDocument& document, Design after, const QString& description, Field field)
        : QUndoCommand(description), document_(document), before_(document.design_), after_(std::move(after)),
          field_(field) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return static_cast<int>(field_); }

    bool mergeWith(const QUndoCommand* later) override {
        const Design& next = static_cast<const Edit*>(later)->after_;
        if (next.current != after_.current) {
            return false;
        }
        after_ = next;
        setObsolete(after_ == before_);
        return true;
    }

private:
    DesignDocument& document_;
    Design before_;
    Design after_;
    Field field_;
};

DesignDocument::DesignDocument(QObject* parent) : QObject(parent), design_(Design::of(Board(14, 10))) {
    history_.setUndoLimit(500); // 128 MB on the largest board
    connect(&history_, &QUndoStack::cleanChanged, this, &DesignDocument::changed);
}

// A QUndoStack emits signals from its destructor, when their receivers may be gone.
DesignDocument::~DesignDocument() {
    history_.blockSignals(true);
}

void DesignDocument::edit(Board board, const QString& description, Field field) {
    Design design = design_;
    design.setBoard(std::move(board));
    edit(std::move(design), description, field);
}

void DesignDocument::edit(Design design, const QString& description, Field field) {
    if (design != design_) {
        history_.push(new Edit(*this, std::move(design), description, field));
    }
}

void DesignDocument::editPuzzle(Board board, const QString& description) {
    board.name = snapshot()->name;
    board.message = snapshot()->message;
    edit(std::move(board), description);
}

void DesignDocument::replace(Design design, const QString& path) {
    filed_ = design;
    path_ = path;
    design_ = std::move(design);
    emit puzzleChanged();
    history_.clear();
    history_.setClean(); // clear() leaves an empty history as it is, even one marked unsaved
    emit changed();
}

void DesignDocument::turnToLevel(int level) {
    if (level != design_.current) {
        Design design = design_;
        design.current = level;
        show(std::move(design));
    }
}

void DesignDocument::markSaved(const QString& path, const Design& written) {
    if (written.pack) {
        emit packSaved(written.finished(),
                       filed_.pack && path == path_ ? std::optional(filed_.finished()) : std::nullopt);
    }
    filed_ = written;
    path_ = path;
    if (written == design_) {
        history_.setClean();
    } else {
        history_.resetClean();
    }
    emit changed();
}

// A search that is under way is for one level, even if the next is a copy of it.
void DesignDocument::show(Design design) {
    const Design before = std::exchange(design_, std::move(design));
    if (before.board() != snapshot() &&
        (before.current != design_.current || !isSamePuzzle(*before.board(), board()))) {
        emit puzzleChanged();
    }
    emit changed();
}

bool isSamePuzzle(const Board& a, const Board& b) {
    if (a.name == b.name && a.message == b.message) {
        return a == b;
    }
    Board renamed = a;
    renamed.name = b.name;
    renamed.message = b.message;
    return renamed == b;
}

} // namespace linkleap
