#include "designer/packs/share_dialog.h"

#include "designer/packs/board_picture.h"
#include "designer/panels/panel_parts.h"
#include "formats/own/share_code.h"

#include <QLineEdit>

namespace linkleap {

ShareDialog::ShareDialog(const Board& board, DesignFiles& files, bool isUnwinnable, QWidget* parent)
    : QDialog(parent) {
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
    connect(buttons, &QDialogButtonBox::clicked, this, &QWidget::close);
    // Queued, so that this dialog has closed before a file dialog opens.
    connect(save, &QPushButton::clicked, &files, &DesignFiles::exportPicture, Qt::QueuedConnection);
    connect(send, &QPushButton::clicked, &files,
            code ? &DesignFiles::copyShareCode : &DesignFiles::exportBoard, Qt::QueuedConnection);

    QBoxLayout* layout = paddedColumnOf({picture}, 10);
    setLayout(layout);
    if (isUnwinnable) {
        layout->addWidget(makeLabel(tr("This board cannot be won as it is."), {.bold = true, .wraps = true}));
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
        layout->addWidget(makeLabel(DesignFiles::tooLargeForCode(), {.wraps = true}));
    }
    layout->addWidget(buttons);
    send->setDefault(true);
    send->setFocus();
}

} // namespace linkleap
