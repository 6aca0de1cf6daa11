#include "knight/piece/piece_card.h"

#include "knight/notation.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "shell/style/label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

PieceCard::PieceCard(const SceneDocument& document)
    : document_(document), title_(makeLabel()), room_(new QWidget) {
    title_->setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    room_->setMinimumHeight(150);
    room_->setMaximumHeight(260);
    auto* edit = new QPushButton(tr("Edit"));
    edit->setObjectName(u"unfold"_s);
    edit->setToolTip(tr("Show the editor of the piece and the board"));
    connect(edit, &QPushButton::clicked, this, &PieceCard::editorWanted);

    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    row->addWidget(edit);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(room_, 1);
    layout->addStretch();

    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (before.piece != document_.scene().piece) {
            showPiece();
        }
    });
    showPiece();
}

void PieceCard::showPiece() {
    const Piece& piece = document_.scene().piece;
    const QString title = PieceNames::knownTitleOf(piece);
    title_->setText(title.isEmpty() ? tr("How it moves") : title);
    room_->setAccessibleName(QString::fromStdString(briefText(piece)));
    update();
}

void PieceCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPieceDiagram(painter, room_->geometry().adjusted(1, 1, -1, -1), document_.scene().piece,
                      Theme::of(palette()));
}

} // namespace linkleap
