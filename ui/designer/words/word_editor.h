#pragma once

#include "designer/canvas/design_canvas.h"

#include <QLineEdit>

namespace linkleap {

/// Edits a tile's word where it stands. Enter or a click elsewhere finishes, and Esc cancels.
class WordEditor : public QLineEdit {
    Q_OBJECT

public:
    WordEditor(DesignDocument& document, DesignCanvas& canvas);

    /// A tile that is drawn as a picture has none.
    static bool hasWordAt(const Board& board, Point cell);
    void edit(Point cell);
    /// Changes the word on all its tiles and in all its pairs, as one undo step.
    void changeWord(const std::string& old, const QString& typed);

signals:
    void failed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish(bool keepsText);

    DesignDocument& document_;
    DesignCanvas& canvas_;
    /// The one being edited, if any.
    std::optional<std::string> word_;
};

} // namespace linkleap
