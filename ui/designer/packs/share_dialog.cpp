#include "designer/packs/share_dialog.h"

#include "designer/packs/board_picture.h"
#include "designer/panels/panel_parts.h"
#include "formats/own/share_code.h"

#include <QLineEdit>

namespace linkleap {

ShareDialog::ShareDialog(const Board& board, const QString& warning, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Share Board"));
    QPixmap preview = QPixmap::fromImage(drawBoardPicture(board).scaled(
        QSize(500, 320) * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    preview.setDevicePixelRatio(devicePixelRatioF());
    auto* picture = makeLabel();
    picture->setPixmap(preview);
    picture->setAlignment(Qt::AlignCenter);
    picture->setMinimumWidth(500);

    const std::optional<QString> code = writeShortShareCode(board);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("Save Picture…"), QDialogButtonBox::AcceptRole);
    QPushButton* send =
        buttons->addButton(code ? tr("Copy Code") : tr("Save a Copy to Send…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::clicked, this, [=, this](const QAbstractButton* button) {
        close();
        if (button == send && code) {
            emit copyWanted();
        } else if (button == send) {
            emit fileWanted();
        } else if (button == save) {
            emit pictureWanted();
        }
    });

    QBoxLayout* layout = paddedColumnOf({picture}, 10);
    setLayout(layout);
    if (!warning.isEmpty()) {
        layout->addWidget(makeLabel(warning, {.bold = true, .wraps = true}));
    }
    if (code) {
        layout->addWidget(
            makeLabel(tr("The code and the picture each carry the whole board and its rules. Your friend "
                         "pastes the code into Linkleap, or drops the picture on it."),
                      {.wraps = true}));
        auto* line = new QLineEdit(*code);
        line->setCursorPosition(0);
        line->setReadOnly(true);
        line->setAccessibleName(tr("Share code"));
        layout->addWidget(line);
    } else {
        layout->addWidget(makeLabel(tooLargeForCode(), {.wraps = true}));
    }
    layout->addWidget(buttons);
    send->setDefault(true);
    send->setFocus();
}

QString ShareDialog::tooLargeForCode() {
    return tr(
        "This board is too large for a one-line code. Share can save a copy to send, with its pictures.");
}

} // namespace linkleap
