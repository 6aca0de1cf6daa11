#include "knight/piece/piece_card.h"

#include "knight/notation.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"

#include <QPainter>
#include <QPushButton>

namespace linkleap {

PieceCard::PieceCard(const SceneDocument& document)
    : document_(document), title_(makeLabel({}, {.scale = 1.15, .bold = true})), room_(new QWidget) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    room_->setMinimumHeight(150);
    room_->setMaximumHeight(260);
    auto* edit = onClick(new QPushButton(tr("Edit")), "unfold", this, &PieceCard::editorWanted);
    edit->setToolTip(tr("Show the editor of the piece and the board"));
    setLayout(columnOf({rowOf({{title_, 1}, edit}), {room_, 1}, spareRoom}));

    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (!before.hasSamePiece(document_.scene())) {
            showPiece();
        }
    });
    showPiece();
}

void PieceCard::showPiece() {
    const Scene& scene = document_.scene();
    const QString title = PieceNames::knownTitleOf(scene.piece, scene.notation);
    title_->setText(title.isEmpty() ? tr("How it moves") : title);
    room_->setAccessibleName(QString::fromStdString(scene.pieceText()));
    update();
}

void PieceCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPieceDiagram(painter, room_->geometry().adjusted(1, 1, -1, -1), document_.scene().piece,
                      Theme::of(palette()), {otherCapturesOf(document_.scene().notation)});
}

} // namespace linkleap
