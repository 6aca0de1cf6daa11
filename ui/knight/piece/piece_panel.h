#pragma once

#include "knight/scene/scene_document.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace linkleap {

class MovePad;
class PadBrush;
class PieceChooser;

/// Where the piece is chosen, typed, made on the pad and named.
class PiecePanel : public QWidget {
    Q_OBJECT

public:
    explicit PiecePanel(SceneDocument& document);

    /// For the menu bar. A null action is a separator.
    QList<QAction*> commands() const { return {keep_, forget_, clear_, nullptr, link_}; }
    void setCompact(bool compact);

signals:
    /// The piece has moves, and none of them hops.
    void linkUpWanted(const linkleap::Piece& piece);

private:
    const Piece& piece() const { return document_.scene().piece; }
    QLayout* makeNotationRow();
    /// The piece as a click on that square of the pad would leave it.
    Piece brushed(Point step) const;
    void askForName(const QString& offered, const QString& refusal);
    void askToForget();
    void askForLinkUp();
    void showPiece();
    void showName();
    void showNotes(const QString& typed);

    SceneDocument& document_;
    PieceChooser* chooser_;
    MovePad* pad_;
    PadBrush* brush_;
    QSpinBox* range_;
    QLabel* notes_;
    QLabel* coverage_;
    QAction* keep_;
    QAction* forget_;
    QAction* clear_;
    QAction* link_;
    /// Empty unless the user has named the piece.
    QString ownName_;
    bool editingOnPad_ = false;
};

} // namespace linkleap
