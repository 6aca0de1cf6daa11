#include "designer/share_dialog.h"

#include "designer/board_picture.h"
#include "designer/panel_parts.h"
#include "formats/share_code.h"
#include "shell/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace linkleap {

ShareDialog::ShareDialog(const Board& board, const QString& warning, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Share Board"));
    QPixmap preview = QPixmap::fromImage(drawBoardPicture(board).scaled(
        QSize(500, 320) * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    preview.setDevicePixelRatio(devicePixelRatioF());
    auto* picture = new QLabel;
    picture->setPixmap(preview);
    picture->setAlignment(Qt::AlignCenter);
    picture->setMinimumWidth(500);

    auto* code = new QLineEdit;
    const QString text = writeShareCode(board);
    code->setMaxLength(static_cast<int>(text.size()));
    code->setText(text);
    code->setCursorPosition(0);
    code->setReadOnly(true);
    code->setAccessibleName(tr("Share code"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("Save Picture…"), QDialogButtonBox::AcceptRole);
    QPushButton* copy = buttons->addButton(tr("Copy Code"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::clicked, this, [=, this](const QAbstractButton* button) {
        close();
        if (button == copy) {
            emit copyWanted();
        } else if (button == save) {
            emit pictureWanted();
        }
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(picture);
    if (!warning.isEmpty()) {
        QLabel* label = makeText(warning);
        label->setFont(scaledFont(font(), 1, QFont::Bold));
        layout->addWidget(label);
    }
    layout->addWidget(
        makeText(tr("The code and the picture each carry the whole board and its rules. Your friend "
                    "pastes the code into Linkleap, or drops the picture on it.")));
    layout->addWidget(code);
    layout->addWidget(buttons);
    copy->setDefault(true);
    copy->setFocus();
}

} // namespace linkleap
