#include "designer/packs/share_dialog.h"

#include "designer/design_files.h"
#include "designer/packs/board_picture.h"
#include "designer/panels/panel_parts.h"
#include "formats/own/share_code.h"

#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QLabel* makeSharedPicture(const Board& board, double ratio) {
    QPixmap preview = QPixmap::fromImage(drawBoardPicture(board).scaled(
        QSize(500, 300) * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    preview.setDevicePixelRatio(ratio);
    auto* picture = makeLabel();
    picture->setPixmap(preview);
    picture->setAlignment(Qt::AlignCenter);
    picture->setMinimumWidth(500);
    return picture;
}

} // namespace

ShareDialog::ShareDialog(const Design& design, const QStringList& warnings, const QList<QAction*>& ways,
                         const QList<QAction*>& otherWays, QWidget* parent)
    : QDialog(parent) {
    constexpr qsizetype mostWarnings = 5;
    const Board& board = *design.board();
    setWindowTitle(design.pack ? tr("Share Pack") : tr("Share Board"));
    QBoxLayout* column = paddedColumnOf({makeSharedPicture(board, devicePixelRatioF())}, 10);
    setLayout(column);
    const auto say = [column](const QString& text, bool isBold = false) {
        column->addWidget(makeLabel(text, {.bold = isBold, .wraps = true}));
    };
    if (!warnings.isEmpty()) {
        say(warnings.mid(0, mostWarnings).join(u'\n') + (warnings.size() > mostWarnings ? u"\n…"_s : u""_s),
            true);
    }
    if (!board.message.empty()) {
        say(tr("When it is won, it says %1.").arg(excerpt(board.message)));
    }
    say(tr("A web page plays in any browser, on a phone too. It needs no network, and no Linkleap."));
    if (design.pack) {
        say(tr("One file carries the pack's %n level(s), with their tips and messages.", nullptr,
               design.levelCount()));
    } else if (writeShortShareCode(board)) {
        say(tr("The code carries the whole board and its rules. Your friend pastes it into Linkleap."));
    } else {
        say(DesignFiles::tooLargeForCode());
    }

    // Queued, so that this dialog has closed before another opens.
    const auto chooser = [this](QAction* way) {
        return [this, way] {
            QMetaObject::invokeMethod(way, &QAction::trigger, Qt::QueuedConnection);
            close();
        };
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
    QPushButton* more = buttons->addButton(tr("Other Ways"), QDialogButtonBox::ResetRole);
    more->setMenu(new QMenu(more));
    for (QAction* way : otherWays) {
        more->menu()->addAction(way->text(), this, chooser(way))->setEnabled(way->isEnabled());
    }
    for (QAction* way : ways) {
        QPushButton* button = buttons->addButton(way->iconText(), QDialogButtonBox::ActionRole);
        button->setEnabled(way->isEnabled());
        connect(button, &QPushButton::clicked, this, chooser(way));
        if (way == ways.first()) {
            button->setDefault(true);
            button->setFocus();
        }
    }
}

} // namespace linkleap
