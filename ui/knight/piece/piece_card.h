#pragma once

#include "knight/scene/scene_document.h"

#include <QWidget>

class QLabel;

namespace linkleap {

/// Stands in for the editor while that is folded away: the piece's name and its diagram.
class PieceCard : public QWidget {
    Q_OBJECT

public:
    explicit PieceCard(const SceneDocument& document);

signals:
    void editorWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPiece();

    const SceneDocument& document_;
    QLabel* title_;
    /// Keeps the room in which the diagram is painted.
    QWidget* room_;
};

} // namespace linkleap
